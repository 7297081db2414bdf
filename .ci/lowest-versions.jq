# Turns `cargo metadata` into the manifest of a package that uses the crates named as arguments,
# with all their features, and with each of their dependencies at the lowest version allowed.

# "^1.2" becomes "1.2.0".
def lowest: [match("[0-9]+(\\.[0-9]+)*").string | split(".")[]] + ["0", "0"] | .[:3] | join(".");

[.packages[] | select(.name | IN($ARGS.positional[]))] as $crates
| "[workspace]\n[package]\nname = 'lowest'\nedition = '2024'\nrust-version = '\($crates[0].rust_version)'\n[dependencies]",
  ($crates[]
   | "\(.name) = { path = \(.manifest_path | rtrimstr("/Cargo.toml") | tojson), features = \(.features | keys) }"),
  ([$crates[].dependencies[] | select(.kind != "dev" and .path == null) | {name, version: (.req | lowest)}]
   | unique[]
   | "\(.name) = { version = '=\(.version)', default-features = false }")
