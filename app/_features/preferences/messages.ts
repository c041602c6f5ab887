export const preferences = {
  onThisDevice: "On this device",
  theme: "Theme",
  system: "System",
  light: "Light",
  dark: "Dark",
  sound: "Sound",
  off: "Off",
  on: "On",
  chatInAMatch: "Chat in a match",
  muted: "Muted",
  shown: "Shown",
  onATouchScreen: "On a touch screen",
  oneTapFires: "One tap fires",
  tapAgainToConfirm: "Tap again to confirm",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    preferences: typeof preferences;
  }
}
