/** Hands the GM a file, by way of the browser's downloads. */
export function download(name: string, contents: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks the GM for files. It never resolves if they choose none. */
export function chooseFiles(multiple = true): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  input.click();
  return new Promise((resolve) => input.addEventListener("change", () => resolve([...(input.files ?? [])])));
}
