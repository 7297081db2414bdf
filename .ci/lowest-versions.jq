# Turns `cargo metadata` into the manifest of a package that uses `$crates` with their features.
# It pins each dependency of the crates in `$lowest` to the lowest version allowed. Both arguments
# are names with spaces between them.

# "^1.2" becomes "1.2.0".
def lowest: [match("[0-9]+(\\.[0-9]+)*").string | split(".")[]] + ["0", "0"] | .[:3] | join(".");

# The catalog is slow to compile and has no dependencies of its own. The command turns all of it on.
# Without the command, two errno tables remain, through the features `linux-kernel` and `zephyr`.
def features: (.features | keys) - ["catalog"] - (.features.catalog // []);

def packages($names): .packages[] | select(.name | IN($names | split(" ")[]));

"[workspace]\n[package]\nname = 'user'\nedition = '2024'",
"rust-version = '\(first(packages($crates)).rust_version)'\n[dependencies]",
(packages($crates)
 | "\(.name) = { path = \(.manifest_path | rtrimstr("/Cargo.toml") | tojson), features = \(features) }"),
([packages($lowest).dependencies[] | select(.kind != "dev" and .path == null) | {name, version: (.req | lowest)}]
 | unique[]
 | "\(.name) = { version = '=\(.version)', default-features = false }")
