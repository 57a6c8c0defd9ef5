import type { Entry } from '../../state/records.ts';
import { featNews } from '../../words/records.ts';
import type { Theme } from '../theme.ts';
import type { View } from '../view.ts';

/** Dresses good news, with a star that marks it where there is no colour. */
export function cheer(news: string | undefined, theme: Theme): string | undefined {
	return news && theme.paint('good', theme.paint('strong', `${theme.glyphs.star} ${news}`));
}

/** Announces the record that the latest game or search set, if it set one. */
export function featLine({ state, theme }: View, kind: Entry['kind']): string | undefined {
	return cheer(featNews(state, kind), theme);
}
