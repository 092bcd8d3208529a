// What `build.rs` generates here for the server, and `cargo xtask site` for the site: each `language.txt`, by its code.

declare const descriptions: Record<string, string>;
export default descriptions;
