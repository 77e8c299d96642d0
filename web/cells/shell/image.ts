/** A picture of part of the page, drawn by the browser itself through an SVG foreignObject. */

const scale = 2;

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.readAsDataURL(blob);
  });
}

/** An image may load nothing, so its styles and their text fonts must travel inside it. */
async function selfContainedStyles(): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const texts = rules.map(async ({ cssText, parentStyleSheet }) => {
    const path = /^@font-face.*"Topiclab.*url\("([^"]+)"\)/s.exec(cssText)?.[1];
    if (!path) return cssText;
    const font = await fetch(new URL(path, parentStyleSheet?.href ?? location.href));
    return cssText.replace(path, await dataUrl(await font.blob()));
  });
  return (await Promise.all(texts)).join("\n");
}

/** A copy that shows what cloning leaves out: drawn pixels and typed text. */
function freeze(element: HTMLElement): HTMLElement {
  const copy = document.implementation.createHTMLDocument().importNode(element, true);
  const originals = element.querySelectorAll("canvas, input, textarea");
  copy.querySelectorAll("canvas, input, textarea").forEach((blank, index) => {
    const original = originals[index];
    if (original instanceof HTMLInputElement) blank.setAttribute("value", original.value);
    if (original instanceof HTMLTextAreaElement) blank.textContent = original.value;
    if (original instanceof HTMLCanvasElement) {
      const { position, inset, width, height } = getComputedStyle(original);
      const picture = Object.assign(new Image(), { src: original.toDataURL() });
      Object.assign(picture.style, { display: "block", position, inset, width, height });
      blank.replaceWith(picture);
    }
  });
  return copy;
}

export async function toImage(element: HTMLElement): Promise<Blob> {
  // The picture shows whole the lists that scroll on the page.
  element.classList.add("unrolled");
  const { offsetWidth: width, offsetHeight: height } = element;
  const copy = freeze(element);
  element.classList.remove("unrolled");
  const frame = Object.assign(document.createElement("div"), { className: "cell snapshot" });
  frame.dataset.theme = document.documentElement.dataset.theme;
  const serializer = new XMLSerializer();
  const content = serializer.serializeToString(copy);
  const styles = serializer.serializeToString(new Text(await selfContainedStyles()));
  const page = serializer.serializeToString(frame).replace("</div>", () => `${content}</div>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <style>${styles}</style><foreignObject width="100%" height="100%">${page}</foreignObject></svg>`;
  // XML has no way to write control characters, and documents hold a few.
  const wellFormed = svg.replace(/[^\P{Cc}\t\n]|<!--.*?-->/gu, "");
  const picture = new Image();
  picture.src = await dataUrl(new Blob([wellFormed], { type: "image/svg+xml" }));
  await picture.decode();
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
