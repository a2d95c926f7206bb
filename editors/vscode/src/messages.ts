import korean from "./korean.json";
import { messageLanguage } from "./settings";

/**
 * A message in the language of the setting, with `{0}` and so on filled in.
 * VS Code's own translation follows only its display language.
 */
export function t(english: keyof typeof korean, ...values: (string | number)[]): string {
  const wording = messageLanguage() === "ko" ? korean[english] : english;
  return wording.replaceAll(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}
