// The flags of a lattice's node.

/** The ring is the set of directions in which its neighbour is free. */
export const RING = 0xff;
/** The unit fits here. */
export const OPEN = 0x100;
/** The ground changes nearby, so a search must take single steps here. */
export const SEAM = 0x200;
/** A link starts or ends here. Such a node is a seam too. */
export const LINKED = 0x400;
/** These two are set only while a slice of search is running. */
export const GOAL = 0x800;
export const OCCUPIED = 0x1000;
/** A flag has changed since the node was last settled. */
export const UNSETTLED = 0x2000;
