"use strict";

const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const [stage, menu, notes, narration] = ["stage", "menu", "notes", "narration"].map(byId);
const chapters = JSON.parse(byId("chapters").textContent);
const slides = chapters.flatMap((chapter) => chapter.slides);
const IDLE_MILLISECONDS = 2500;
const IN_STEP_SECONDS = 0.08;
const SWIPE_PIXELS = 50;

let current = 0;
let visit = 0; // counts changes of slide, so that a slow load cannot cover a later one
let upcoming = null; // the next clip, loaded ahead; a browser can keep only a few open
let playing = null;
let soundOn = false;

// The picture

function loadClip(slide) {
  const video = make("video", { muted: true, playsInline: true, preload: "auto", src: slide.clip });
  const ready = new Promise((resolve, reject) => {
    video.onloadeddata = () => resolve(video);
    video.onerror = reject;
  });
  ready.catch(() => {}); // handled when the slide is shown
  return { slide, video, ready };
}

async function loadStill(slide) {
  const image = make("img", { src: slide.still, alt: slide.headline });
  await image.decode();
  return image;
}

function release(layer) {
  layer.remove();
  if (layer instanceof HTMLVideoElement) {
    layer.removeAttribute("src");
    layer.load();
  }
}

// The old picture stays underneath until the new one has been painted, so nothing blinks.
function cover(layer) {
  const covered = [...stage.children];
  stage.append(layer);
  const afterPaint = () => requestAnimationFrame(() => requestAnimationFrame(() => covered.forEach(release)));
  if (layer.requestVideoFrameCallback) layer.requestVideoFrameCallback(afterPaint);
  else afterPaint();
}

async function showStill(slide, thisVisit) {
  const image = await loadStill(slide);
  if (thisVisit === visit) cover(image);
}

async function showClip(clip, thisVisit) {
  const video = await clip.ready;
  if (thisVisit !== visit) return release(video);
  video.ariaLabel = clip.slide.headline;
  cover(video);
  playing = video;
  await video.play();
  if (thisVisit === visit) speak();
}

function show(index, { animate }) {
  if (index < 0 || index >= slides.length) return;
  const slide = slides[(current = index)];
  const thisVisit = ++visit;
  playing?.pause();
  playing = null;
  narration.pause();
  if (animate) {
    const clip = upcoming?.slide === slide ? upcoming : loadClip(slide);
    if (clip === upcoming) upcoming = null;
    // A browser that cannot or may not play the clip still gets the slide.
    showClip(clip, thisVisit).catch(() => showStill(slide, thisVisit));
  } else {
    showStill(slide, thisVisit);
  }
  loadAhead(slides[index + 1]);
  describe(slide);
}

function loadAhead(slide) {
  if (upcoming?.slide === slide) return;
  if (upcoming) release(upcoming.video);
  upcoming = slide ? loadClip(slide) : null;
}

function describe(slide) {
  byId("counter").value = `${current + 1} / ${slides.length}`;
  byId("progress").style.width = `${(100 * (current + 1)) / slides.length}%`;
  byId("previous").disabled = current === 0;
  byId("next").disabled = current === slides.length - 1;
  notes.querySelector("h2").textContent = slide.headline;
  notes.querySelector("p").textContent = slide.text;
  history.replaceState(null, "", `#${slide.id}`);
}

function speak() {
  narration.pause();
  if (playing) playing.playbackRate = 1;
  if (!soundOn || !playing || playing.ended) return;
  narration.src = slides[current].sound;
  narration.currentTime = playing.currentTime;
  narration.play().catch(() => {}); // rejected when the slide changes first
}

// Sound is slower to start than the clip. The clip eases into step, since a jump would cut off words.
narration.ontimeupdate = () => {
  if (!playing || narration.paused) return;
  const lead = playing.currentTime - narration.currentTime;
  playing.playbackRate = Math.abs(lead) < IN_STEP_SECONDS ? 1 : Math.min(1.5, Math.max(0.5, 1 - lead));
};

// What a presenter can do

const next = () => show(current + 1, { animate: true });
const previous = () => show(current - 1, { animate: false });
const replay = () => show(current, { animate: true });
const blank = () => document.body.classList.toggle("blank");

function toggleNotes() {
  notes.hidden = !notes.hidden;
  byId("toggle-notes").setAttribute("aria-pressed", !notes.hidden);
}

function toggleSound() {
  soundOn = !soundOn && Boolean(slides[current].sound);
  byId("toggle-sound").setAttribute("aria-pressed", soundOn);
  speak();
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

const menuButtons = chapters.map((chapter) => {
  const button = make("button");
  button.append(make("img", { src: chapter.slides.at(-1).still, alt: "", loading: "lazy" }), chapter.title);
  button.onclick = () => {
    menu.close();
    show(slides.indexOf(chapter.slides[0]), { animate: true });
  };
  menu.querySelector("ol").appendChild(make("li")).append(button);
  return button;
});

function openMenu() {
  const here = chapters.findIndex((chapter) => chapter.slides.includes(slides[current]));
  menuButtons.forEach((button, index) => button.setAttribute("aria-current", index === here));
  menu.showModal();
  menuButtons[here].focus();
}

const moveInMenu = (step) => menuButtons[menuButtons.indexOf(document.activeElement) + step]?.focus();

// Keys, buttons and touch. Clickers send the page keys, F5, and "b" or a full stop.

const FORWARD = ["arrowright", "arrowdown", "pagedown"];
const BACK = ["arrowleft", "arrowup", "pageup"];
const keyMap = (...rows) => new Map(rows.flatMap(([keys, action]) => keys.map((key) => [key, action])));
const slideKeys = keyMap(
  [[...FORWARD, " ", "enter"], next],
  [[...BACK, "backspace"], previous],
  [["home"], () => show(0, { animate: true })],
  [["end"], () => show(slides.length - 1, { animate: false })],
  [["r"], replay],
  [["m"], openMenu],
  [["n"], toggleNotes],
  [["s"], toggleSound],
  [["f", "f5"], toggleFullScreen],
  [["b", "."], blank],
);
const menuKeys = keyMap([FORWARD, () => moveInMenu(1)], [BACK, () => moveInMenu(-1)], [["m"], () => menu.close()]);

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const pressesButton = [" ", "enter"].includes(key) && event.target.matches("#controls button");
  const action = (menu.open ? menuKeys : slideKeys).get(key);
  if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  (document.body.classList.contains("blank") ? blank : action)();
});

const buttons = {
  previous,
  next,
  replay,
  "open-menu": openMenu,
  "toggle-notes": toggleNotes,
  "toggle-sound": toggleSound,
  "full-screen": toggleFullScreen,
};
for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;
// A clicked button must not take the focus, or the space bar would press it again.
byId("controls").onmousedown = (event) => event.preventDefault();
byId("toggle-sound").hidden = !slides[0].sound;
byId("full-screen").hidden = !document.fullscreenEnabled;
menu.onclick = (event) => event.target === menu && menu.close();

let pressedAt = 0;
stage.onpointerdown = (event) => (pressedAt = event.clientX);
stage.onpointerup = (event) => {
  if (event.button === 0) (event.clientX - pressedAt > SWIPE_PIXELS ? previous : next)();
};

let idleTimer;
function wake() {
  document.body.classList.remove("idle");
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => document.body.classList.add("idle"), IDLE_MILLISECONDS);
}
onpointermove = onpointerdown = wake;

const followAddress = () => show(Math.max(0, slides.findIndex(({ id }) => `#${id}` === location.hash)), { animate: true });
onhashchange = followAddress;
followAddress();
wake();
