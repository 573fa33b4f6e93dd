/** Text on one line, without the marks that work a terminal or turn the words round. */
export function inert(text: string): string {
  return text.replace(/[\t\r\n\u2028\u2029]+/g, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
}
