import { animateValue } from 'framer-motion';

/** Springs from 1 to 0, and returns the way to stop it. */
export function springBack(onUpdate: (left: number) => void, onComplete: () => void): () => void {
  const spring = animateValue({
    keyframes: [1, 0],
    type: 'spring',
    stiffness: 320,
    damping: 26,
    onUpdate,
    onComplete,
  });
  return () => spring.stop();
}
