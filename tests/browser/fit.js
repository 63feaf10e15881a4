// Run in a page: lists what is wrong with its layout. Nothing may scroll, be cut off, or lie on top of anything else.
() => {
  const faults = [];
  const root = document.documentElement;
  const describe = (element) => `<${element.localName} ${element.className}> ${element.textContent.trim().slice(0, 30)}`;
  if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
  if (document.querySelector(".play") && root.scrollHeight > innerHeight) faults.push("scrolls");

  const SLACK = 3;
  const PARTS = "h1, h2, p, button, .hero, .cup-card, .seat, .ruling, .found, .tag, .ladder li, .picture, .ranking";
  const parts = [...document.querySelectorAll(`#page :is(${PARTS})`)]
    .filter((part) => !part.closest(".typing, .go") && getComputedStyle(part).visibility === "visible")
    .map((part) => [part, part.getBoundingClientRect()])
    .filter(([, box]) => box.width && box.height);
  for (const [place, [part, box]] of parts.entries()) {
    const frame = (part.closest(".stage, .dock") ?? root).getBoundingClientRect();
    const beyond = Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom);
    if (beyond > SLACK) faults.push(`${describe(part)} sticks out`);
    const clips = getComputedStyle(part).textOverflow === "ellipsis";
    const spills = part.scrollWidth > part.clientWidth + SLACK && !part.matches(".opened, .hero");
    if (spills && !clips) faults.push(`${describe(part)} is too narrow for its contents`);
    for (const [other, next] of parts.slice(place + 1)) {
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (Math.min(across, down) > SLACK && !part.contains(other)) faults.push(`${describe(part)} is under ${describe(other)}`);
    }
  }
  return faults;
};
