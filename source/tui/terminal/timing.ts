import { useEffect, useState } from 'react';

export const FRAME_MS = 33;

/**
 * Runs from 0 to 1 by the clock, afresh for each new subject, so a slow machine drops frames and is never
 * late. With no subject it is 1, and at 1 no timer runs.
 */
export function useAnimation(subject: unknown, milliseconds: number): number {
	const [frame, setFrame] = useState({ subject, progress: 0 });
	useEffect(() => {
		if (subject === undefined) return;
		const start = performance.now();
		const timer = setInterval(() => {
			const progress = Math.min(1, (performance.now() - start) / milliseconds);
			if (progress === 1) clearInterval(timer);
			setFrame({ subject, progress });
		}, FRAME_MS);
		return () => clearInterval(timer);
	}, [subject, milliseconds]);
	if (subject === undefined) return 1;
	return frame.subject === subject ? frame.progress : 0;
}

/** Counts in whole steps from the last value to each new one, over some time or at once. */
export function useCounting(value: number, milliseconds: number): number {
	const [move, setMove] = useState({ from: value, to: value });
	if (move.to !== value) setMove({ from: move.to, to: value });
	const progress = useAnimation(milliseconds > 0 && move.from !== move.to ? move : undefined, milliseconds);
	return Math.round(move.from + (move.to - move.from) * progress);
}
