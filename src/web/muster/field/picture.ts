import { InputError } from "../../../problems/problem.ts";

/** The picture is kept in the battle file, and so in every save of it. */
const MOST_CHARACTERS = 400_000;
const LONGEST_SIDE = 2000;

/** A picture file as a data: address, scaled down until it is small. */
export async function shrunk(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new InputError(`${file.name} cannot be read as a picture. Use a PNG, JPEG, WebP, GIF or AVIF file.`);
  });
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height)); ; scale *= 0.8) {
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    // JPEG, the one small format that every browser writes, would turn clear parts black.
    context.fillStyle = "#e9dbb8";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const address = canvas.toDataURL("image/jpeg", 0.75);
    if (address.length <= MOST_CHARACTERS) return address;
  }
}
