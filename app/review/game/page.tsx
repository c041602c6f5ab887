export default function ReviewedGamePage(): null {
  return null;
}
