// The user's own files, in and out. The server is sent what they hold, and never their names.

const MAX_MIB = 16;

/** `use` gets the files once some are chosen. */
export function choose(use, options = {}) {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.addEventListener("change", () => input.files.length && use([...input.files]));
  input.click();
}

function check(file, limit) {
  if (file.size > limit * 2 ** 20) throw new Error(`The file ${file.name} is larger than the limit of ${limit} MiB.`);
}

export async function textOf(file) {
  check(file, MAX_MIB);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [little, big] = [bytes[0] === 0xff || bytes[1] === 0, bytes[0] === 0xfe || bytes[0] === 0];
  try {
    return new TextDecoder(little === big ? "utf-8" : little ? "utf-16le" : "utf-16be", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`The file ${file.name} is not UTF-8 or UTF-16 text. Save it as UTF-8.`);
  }
}

export function base64Of(file) {
  check(file, (MAX_MIB * 3) / 4);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.split(",").pop()));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

export const jpegAddress = (base64) =>
  URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], { type: "image/jpeg" }));

export function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
