export interface Slide {
  caption: string;
  /** The clicker plays from this link's step to the end of its run. */
  link: string;
}

export interface Lesson {
  title: string;
  question: string;
  slides: Slide[];
}
