use regroup_catalog::CATALOG;

#[test]
fn the_stored_schema_is_the_derived_one() {
    let derived = format!("{:#}\n", CATALOG.derive_schema());
    if std::env::var_os("RENEW").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/schema.json"), derived).unwrap();
    }
    assert!(CATALOG.stored_schema == derived, "renew it with `RENEW=1 cargo tests stored_schema`");
}
