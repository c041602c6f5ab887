export default function RecordFormPage(): null {
  return null;
}
