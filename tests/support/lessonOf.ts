/** The link of a teacher's own lesson, from pairs of a caption and a slide. */
export const lessonOf = (...slides) =>
  `lesson?${slides.map(([say, show]) => new URLSearchParams({ say, show }).toString()).join('&')}`;
