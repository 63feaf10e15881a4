// The view's one `step`, on which every part of a page switches.

/**
 * @template Result @template [Unmet=never]
 * @param {BySteps<Result, Unmet>} steps @param {PublicView} view
 * @returns {Result}
 */
export const atStep = (steps, view) => /** @type {any} */ (steps)[view.step.kind](view);

/**
 * The view for somebody who sets the table's question aside.
 * @template {PublicView} View
 * @param {View} view @returns {View}
 */
export const unasked = (view) => (view.step.kind === "question" ? { ...view, step: view.step.otherwise } : view);

/** @param {PublicView} view @param {Step["kind"][]} kinds */
export const isAt = (view, ...kinds) => kinds.includes(unasked(view).step.kind);
