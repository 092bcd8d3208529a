// What passes between the shell and the core. `src/app/protocol.rs` says what each part means.

/** @typedef {[key: string, value: string | null]} Save */

/** @typedef {"kept" | "evictable" | "expiring" | "framed"} Durability */

/**
 * @typedef {"tick" | "wake"
 *   | { start: object } | { route: string } | { act: string } | { input: [name: string, value: string] }
 *   | { key: { key: string, code: string, shift: boolean, control: boolean } }
 *   | { stored: Save[] } | { storageWorks: boolean } | { visible: boolean }
 *   | { race: string } | { printed: string | null }
 *   | { durability: Durability } | { handed: "downloaded" | "shared" | "waiting" | "cancelled" | "failed" }} AppEvent
 */

/** @typedef {(event: AppEvent) => void} Send */

/**
 * @typedef {{ type: "store", key: string, value: string | null }
 *   | { type: "go", route: string, replace: boolean } | { type: "newPage" }
 *   | { type: "focus", id: string } | { type: "announce", text: string } | { type: "wake", after: number }
 *   | { type: "reveal", id: string } | { type: "revealCells", cells: number[][] }
 *   | { type: "download", name: string, text: string } | { type: "print", order: string | null }
 *   | { type: "race", command: string }} Effect
 */

/** @typedef {{ elapsed: number, running: boolean }} Clock */

/**
 * @typedef {object} Frame
 * @property {number | null} seq
 * @property {string | null} html
 * @property {string} title
 * @property {string} language
 * @property {string} theme
 * @property {boolean} highContrast
 * @property {boolean} leftHanded
 * @property {boolean} staysAwake
 * @property {string} route
 * @property {string} resume
 * @property {Clock | null} clock
 * @property {string} offline
 * @property {Effect[]} effects
 */

export {};
