import type { EditorElement } from '../document/editor-element.js';
import type { OpenedBy } from '../document/files/membership.js';
import type { TimelineContext } from './timeline-context.js';

/** What an element does in a session. The animator plays the document of the member whose role comes first here. */
export const ROLES = ['timeline', 'graph', 'provider', 'preview'] as const;
export type SessionRole = (typeof ROLES)[number];

/** An element that shows an animator. */
export type AnimatorHost = EditorElement & {
  readonly sheetSrc: string;
  /** Only a timeline has it. The other members edit through it. */
  readonly timelineContext?: TimelineContext;
};

/** What an `AnimatorSession` knows of each element that takes part in it. */
export interface SessionMember {
  readonly host: AnimatorHost;
  readonly role: SessionRole;
  /** Whether the element is the preview that a timeline renders for itself. */
  readonly isInsideTimeline: boolean;
  /** Whether the element's file is still loading. */
  readonly loading: boolean;
  /** Set if the element opens sprite sheets, pictures and sounds. */
  readonly openFiles?: (files: readonly File[], openedBy: OpenedBy) => Promise<void>;
}
