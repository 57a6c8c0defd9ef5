import { useEffect, useState } from 'react';

/** The time between frames of an animation, which gives about 30 a second. */
export const FRAME_MS = 33;

/**
 * Gives the progress of an animation, from 0 to 1, and draws the component again for each frame. Progress follows the
 * clock, so a slow machine drops frames and is never late. Each new `trigger` starts the animation again. While the
 * trigger is undefined the progress is 1, and at 1 no timer runs.
 */
export function useAnimation(trigger: unknown, milliseconds: number): number {
	const [frame, setFrame] = useState({ trigger, progress: 0 });

	useEffect(() => {
		if (trigger === undefined) return;

		const start = performance.now();
		const timer = setInterval(() => {
			const progress = Math.min(1, (performance.now() - start) / milliseconds);
			if (progress === 1) clearInterval(timer);
			setFrame({ trigger, progress });
		}, FRAME_MS);
		return () => clearInterval(timer);
	}, [trigger, milliseconds]);

	if (trigger === undefined) return 1;
	// Until the timer first fires, the stored frame still belongs to the previous animation.
	return frame.trigger === trigger ? frame.progress : 0;
}

/** Gives a whole number that counts from the previous value to each new one. With a duration of 0 it jumps there. */
export function useCounting(value: number, milliseconds: number): number {
	const [change, setChange] = useState({ from: value, to: value });
	if (change.to !== value) setChange({ from: change.to, to: value });

	const isAnimated = milliseconds > 0 && change.from !== change.to;
	const progress = useAnimation(isAnimated ? change : undefined, milliseconds);
	return Math.round(change.from + (change.to - change.from) * progress);
}
