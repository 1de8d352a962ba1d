//! The figures in the project's pages are those of the reference runs.

use std::path::Path;

use crate::support::{Sandbox, quoted};

#[test]
fn the_pages_that_quote_figures_are_fresh() {
    for page in ["README.md", "docs/performance.md", "docs/originals.md"] {
        let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(page);
        assert!(std::fs::read_to_string(&page).unwrap().contains("<!-- figures "));
        Sandbox::new().run(&format!("figures --check {}", quoted(&page))).exits(0);
    }
}

#[test]
fn a_stale_page_fails_until_it_is_written_again() {
    let sandbox = Sandbox::new();
    sandbox.copy_stored_run("run");
    let stale = "Above\n<!-- figures cases run -->\n| 99 |\n<!-- end -->\nBelow\n";
    sandbox.write("page.md", stale);
    sandbox.run("figures --check page.md").refuses_with(&["page.md", "stale"]);
    assert_eq!(sandbox.read("page.md"), stale);

    sandbox.run("figures page.md").exits(0);
    let page = sandbox.read("page.md");
    let row =
        page.lines().find(|line| line.starts_with("| pca sweep-32, f32 | faer |")).expect(&page);
    assert!(
        row.contains("| 2.01 |") && page.starts_with("Above") && page.ends_with("Below\n"),
        "{page}"
    );
    sandbox.run("figures --check page.md").exits(0);
}

#[test]
fn a_mean_can_leave_workloads_out() {
    let sandbox = Sandbox::new();
    sandbox.copy_stored_run("run");
    let asking = |kinds: &[&str]| {
        let requests =
            kinds.iter().map(|kind| format!("<!-- figures {kind} run -->\n<!-- end -->\n"));
        sandbox.write("page.md", requests.collect::<Vec<_>>().concat());
        sandbox.run("figures page.md")
    };
    asking(&["without=pca"]).refuses_with(&["no speedup"]);
    asking(&["headline", "without=svm,sift"]).exits(0);
    let page = sandbox.read("page.md");
    let mean = page.split("mean it is ").nth(1).and_then(|rest| rest.split(' ').next()).unwrap();
    assert!(page.contains(&format!("Without svm and sift, the mean is {mean}.")), "{page}");
}
