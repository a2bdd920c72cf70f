#let film = json("/film.json")
#let (ink, muted, accent, rule) = ("ink", "muted", "accent", "rule").map(role => rgb(film.colours.at(role)))
#let hairline = 0.4pt + rule.lighten(45%)

#set document(title: film.title, date: none)
#set text(font: film.fonts, lang: film.language, size: 10pt, fill: ink)
#set par(leading: 0.7em, spacing: 3.5mm)
#set page(
  paper: "a4",
  margin: (x: 16mm, top: 16mm, bottom: 18mm),
  footer: context if here().page() > 1 {
    set text(size: 8pt, fill: muted)
    grid(columns: (1fr, auto), column-gutter: 8mm, film.title, counter(page).display())
  },
)
// A word wider than its column, such as an address, would run off the page.
#show regex("[!-~]{30,}"): word => word.text.clusters().join(sym.zws)
#show heading: set text(size: 16pt)
#show heading: set block(above: 3mm, below: 4mm)

#let small-heading(words) = block(below: 3mm, sticky: true, text(size: 9pt, weight: "bold", fill: accent, words))
#let still(beat) = block(radius: 1.2mm, clip: true, stroke: hairline, image("/" + beat.picture, width: 100%, alt: beat.headline))

// Symbols are set as in the picture, and a number is never broken across lines.
#let styled((kind, words)) = {
  let symbol = text.with(font: "New Computer Modern", size: 1.05em)
  if kind == "vector" { symbol(weight: "bold", words) }
  else if kind == "symbol" { symbol(style: "italic", words) }
  else if kind == "number" { box(words) }
  else { words }
}

#let beat-row(beat) = grid(
  columns: (104mm, 1fr),
  column-gutter: 6mm,
  still(beat),
  {
    block(below: 2.5mm, text(size: 8pt, fill: muted, beat.time))
    block(below: 3mm, text(size: 11pt, weight: "bold", beat.headline))
    beat.sentences.map(pieces => pieces.map(styled).join()).join(beat.gap)
  },
)

// The cover

#v(8mm)
#block(below: 9mm, text(size: if film.title.clusters().len() > 60 { 15pt } else { 27pt }, weight: "bold", film.title))
#still(film.chapters.last().beats.last())
#v(8mm)
#grid(
  columns: (1fr, 1fr),
  column-gutter: 12mm,
  {
    small-heading(film.words.numbers)
    table(
      columns: (auto, 1fr),
      stroke: (_, _) => (top: hairline),
      inset: (x, _) => (left: if x == 0 { 0mm } else { 5mm }, y: 2.6mm),
      ..film.results.map(((name, value)) => (text(fill: muted, name), value)).flatten(),
    )
  },
  {
    small-heading(film.words.chapters)
    context table(
      columns: (6mm, 1fr, auto),
      stroke: (_, _) => (top: hairline),
      inset: (x: 0mm, y: 2.6mm),
      ..for (chapter, found) in film.chapters.zip(query(heading)) {
        let place = found.location()
        (text(fill: muted, str(chapter.number)), link(place, chapter.title), text(fill: muted, str(place.page())))
      },
    )
  },
)
#v(1fr)
#text(size: 8pt, fill: muted, film.credit)
#pagebreak()

// The beats

#for chapter in film.chapters {
  block(above: 9mm, below: 0mm, sticky: true, text(size: 9pt, weight: "bold", fill: accent, chapter.label))
  heading(chapter.title)
  for beat in chapter.beats {
    layout(page => {
      // A row stays whole, unless a user's words are too long for that.
      let row = beat-row(beat)
      block(breakable: measure(row, width: page.width).height > page.height / 2, row)
    })
  }
}
