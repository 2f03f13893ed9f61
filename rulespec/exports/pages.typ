// Users' text arrives only as data, so none of it is read as markup.
#let job = json(bytes(sys.inputs.job))
#set document(title: job.title)
#set page(width: job.width * 1mm, height: job.height * 1mm, margin: 0pt)
#set text(font: "Source Sans Pro", lang: job.language)

#for drawing in job.pages {
  page(image(bytes(drawing), format: "svg", width: 100%, height: 100%))
}

#let sheet(size) = {
  set text(size: size)
  set par(leading: 0.5em)
  text(size: 2em, weight: "bold", job.title)
  if job.introduction != "" { block(above: 1em, emph(job.introduction)) }
  for (title, lines) in job.sections {
    block(above: 1.2em, below: 0.7em, sticky: true, text(size: 1.25em, weight: "bold", title))
    list(spacing: 0.65em, ..lines)
    if job.example != none and title == job.example.follows {
      block(breakable: false, grid(
        columns: (66%, 1fr), gutter: 1.2em, align: horizon,
        image(bytes(job.example.picture), format: "svg", width: 100%),
        emph(job.example.caption),
      ))
    }
  }
  block(above: 1.4em, text(size: 0.8em, job.credits))
}

// The rules shrink to fit one sheet. Past the smallest size they go on to the next.
#if job.sections.len() > 0 {
  page(margin: 15mm, layout(room => {
    let fits(size) = measure(sheet(size), width: room.width).height <= room.height
    let sizes = (12pt, 11pt, 10pt, 9.5pt, 9pt, 8.5pt, 8pt)
    sheet(sizes.filter(fits).at(0, default: 10pt))
  }))
}
