// Only the browser knows its fonts, so it shrinks each text until it fits, and names those that end up tiny.
const SMALLEST_POINTS = 5;
const tiny = new Set();
let boxes = [...document.querySelectorAll(".cl-text")];
for (let fit = 0.95; boxes.length && fit > 0.1; fit *= 0.95) {
  boxes = boxes.filter((box) => box.scrollHeight > box.clientHeight);
  for (const box of boxes) box.style.setProperty("--cl-fit", fit);
}
for (const box of document.querySelectorAll(".cl-text")) {
  if (parseFloat(getComputedStyle(box).fontSize) * 0.75 < SMALLEST_POINTS) {
    tiny.add(box.closest(".cl-card").querySelector(".cl-name").textContent);
  }
}
if (tiny.size) {
  const notice = document.createElement("p");
  notice.className = "notice";
  notice.textContent = `The text is under ${SMALLEST_POINTS} points, and will be hard to read, on: ${[...tiny].join("; ")}.`;
  document.querySelector("header").append(notice);
}
