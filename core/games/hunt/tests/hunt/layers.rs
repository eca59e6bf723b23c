//! Those who decide are handed beliefs, and their code never names the true world.

use std::path::Path;

fn assert_blind(path: &Path) {
    if path.is_dir() {
        path.read_dir().unwrap().for_each(|entry| assert_blind(&entry.unwrap().path()));
    } else {
        let text = std::fs::read_to_string(path).unwrap();
        let code = text.lines().map(|line| line.split("//").next().unwrap());
        let mut words = code.flat_map(|line| line.split(|sign: char| !sign.is_alphanumeric() && sign != '_'));
        assert!(!words.any(|word| ["world", "World"].contains(&word)), "{} names the world", path.display());
    }
}

#[test]
fn no_mind_and_no_coordinator_names_the_true_world() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for module in ["beliefs", "beliefs.rs", "goals.rs", "mind", "mind.rs", "team", "team.rs"] {
        assert_blind(&src.join(module));
    }
}
