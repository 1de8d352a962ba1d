//! What an analyst reads in `pca`'s folder: the correlations, and the plots.

use itertools::Itertools;
use ndarray::{Array1, Array2, ArrayView1};

use crate::support::{Row, Sandbox, normal, quoted, test_data};

fn pearson(x: ArrayView1<'_, f64>, y: ArrayView1<'_, f64>) -> f64 {
    let [x, y] = [x, y].map(|values| &values - values.mean().unwrap());
    (&x * &y).sum() / (x.pow2().sum() * y.pow2().sum()).sqrt()
}

fn column(rows: &[Row], name: &str) -> Array1<f64> {
    rows.iter().map(|row| row[name].parse().unwrap()).collect()
}

/// The columns `c0` to `c3` go together, in very different units.
fn measurements(rows: usize) -> Array2<f64> {
    let x = normal(rows, 4);
    Array2::from_shape_fn(x.dim(), |(i, j)| {
        (x[[i, j]] + x[[i, 0]]) * [1.0, 30.0, 0.2, 5.0][j] + [0.0, 1e6, -4.0, 0.0][j]
    })
}

fn named_table(x: &Array2<f64>) -> String {
    let line =
        |(i, row): (usize, ArrayView1<'_, f64>)| format!("place {i},{}", row.iter().join(","));
    format!("name,c0,c1,c2,c3\n{}\n", x.outer_iter().enumerate().map(line).join("\n"))
}

/// The texts that a drawing shows.
fn texts(svg: &str) -> Vec<&str> {
    let texts = svg.split("</text>").filter_map(|part| part.rsplit_once('>'));
    texts.map(|(_, text)| text.trim()).collect()
}

/// The centre and the text of each tooltip.
fn tooltips(svg: &str) -> Vec<([f64; 2], &str)> {
    let lines = svg.lines().filter_map(|line| line.split_once("<title>"));
    let tooltips = lines.map(|(circle, rest)| {
        let centre = [1, 3].map(|place| circle.split('"').nth(place).unwrap().parse().unwrap());
        (centre, rest.split_once("</title>").unwrap().0)
    });
    tooltips.collect()
}

#[test]
fn correlations_are_pearsons_in_every_mode_and_for_new_rows() {
    let (sandbox, x) = (Sandbox::new(), measurements(50));
    sandbox.write("x.csv", named_table(&x));
    sandbox.write("old.csv", named_table(&measurements(9)));
    sandbox.run("pca old.csv --exclude c3 --out old").exits(0);
    let fits =
        ["", "--mode covariance --whiten", "--mode sscp --components 2", "--model old/model.json"];
    for (out, flags) in fits.into_iter().enumerate() {
        let outcome = sandbox.run(&format!("pca x.csv {flags} --supplementary c3 --out {out}"));
        assert!(outcome.exits(0).stdout.contains("standard deviation"));
        let [scores, found] =
            ["scores", "correlations"].map(|name| sandbox.rows(&format!("{out}/{name}.csv")));
        assert_eq!(found.iter().map(|row| &row["column"]).join(" "), "c0 c1 c2 c3");
        assert_eq!(sandbox.rows(&format!("{out}/loadings.csv")).len(), 3);
        assert_eq!(
            sandbox.read(&format!("{out}/circle.svg")).contains("Correlation circle"),
            out < 2
        );
        for component in ["PC1", "PC2"] {
            for (values, found) in x.columns().into_iter().zip(column(&found, component)) {
                let expected = pearson(values, column(&scores, component).view());
                assert!((found - expected).abs() < 1e-8, "{flags}: {found} against {expected}");
            }
        }
    }
}

/// The figures are those of R's `prcomp(USArrests, scale. = TRUE)`.
#[test]
fn a_public_table_has_its_known_deviations_and_correlations() {
    let Some(data) = test_data() else { return };
    let (sandbox, table) = (Sandbox::new(), quoted(&data.join("user-files/public/USArrests.csv")));
    let outcome = sandbox.run(&format!("pca {table} --out out --json")).exits(0);
    let deviations = outcome.array::<f64>("standard_deviations");
    assert_eq!(format!("{deviations:.4?}"), "[1.5749, 0.9949, 0.5971, 0.4164]");
    let first = column(&sandbox.rows("out/correlations.csv"), "PC1").to_vec();
    assert_eq!(format!("{first:.3?}"), "[0.844, 0.918, 0.438, 0.856]");
}

#[test]
fn gaps_and_constants_leave_no_false_correlation() {
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", "a;b;same;life\n1;2,5;7;50,5\n2;1;7;NA\n4;6;7;61\n9;3;7;58\n3;3;7;70\n");
    let outcome = sandbox.run("pca x.csv --supplementary life --out out --json").exits(0);
    assert!(outcome.stderr.contains("4 of 5 rows") && outcome.json()["rows_used"] == 5);
    let (scores, found) =
        (column(&sandbox.rows("out/scores.csv"), "PC1"), sandbox.rows("out/correlations.csv"));
    let present = Array1::from_iter([0, 2, 3, 4].map(|row| scores[row]));
    let expected = pearson(ndarray::aview1(&[50.5, 61.0, 58.0, 70.0]), present.view());
    assert!(
        (outcome.json()["supplementary"]["life"][0].as_f64().unwrap() - expected).abs() < 1e-12
    );
    assert_eq!([&found[2]["PC1"], &found[0]["PC3"]], ["", ""]);
}

#[test]
fn few_rows_are_all_named_on_axes_of_one_scale() {
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", named_table(&measurements(9)));
    sandbox.run("pca x.csv --axes 3,1 --out out").exits(0);
    let svg = sandbox.read("out/biplot.svg");
    assert!((0..9).all(|i| texts(&svg).contains(&&*format!("place {i}"))));
    assert!(
        svg.contains("PC3 (")
            && !svg.contains("PC2")
            && sandbox.read("out/circle.svg").contains("PC3 (")
    );

    let (points, scores) = (tooltips(&svg), sandbox.rows("out/scores.csv"));
    let (across, up) = (column(&scores, "PC3"), column(&scores, "PC1"));
    let (low, high) = (0..9).minmax_by(|&a, &b| up[a].total_cmp(&up[b])).into_option().unwrap();
    let scale = (points[low].0[1] - points[high].0[1]) / (up[high] - up[low]);
    for (i, ([x, _], text)) in points.iter().enumerate() {
        assert_eq!(*text, format!("place {i}, row {}", i + 1));
        assert!((x - points[0].0[0] - scale * (across[i] - across[0])).abs() < 2.5);
    }
}

#[test]
fn of_many_rows_the_furthest_are_drawn_and_named() {
    let (sandbox, mut x) = (Sandbox::new(), measurements(5000));
    x[[4321, 3]] = 60.0;
    sandbox.write("x.csv", named_table(&x));
    sandbox.run("pca x.csv --color-by c0 --out out").exits(0);
    let svg = sandbox.read("out/biplot.svg");
    let (texts, drawn) = (texts(&svg), tooltips(&svg).len());
    assert!(texts.contains(&"place 4321") && texts.contains(&"0 to 2"), "{texts:?}");
    assert!(texts.iter().filter(|text| text.starts_with("place")).count() < 20);
    assert!(svg.contains(&format!("3,{:03} of 5,000 rows", drawn - 3000)), "{texts:?}");
}

#[test]
fn points_take_names_rather_than_categories_and_long_ones_stay_distinct() {
    let (sandbox, long) = (Sandbox::new(), "The share of those aged 15 to 24 who are in work");
    let rows = format!("F,{long}: Ann,1,5\nM,{long}: Bo,2,3\nF,Cy,4,4\nM,Di,7,9\n");
    sandbox.write("x.csv", format!("sex,name,a,b\n{rows}"));
    sandbox.run("pca x.csv --out out").exits(0);
    let svg = sandbox.read("out/biplot.svg");
    assert!(
        texts(&svg).contains(&"The share of those a…who are in work: Ann"),
        "{:?}",
        texts(&svg)
    );
    assert_eq!(tooltips(&svg)[1].1, format!("{long}: Bo, row 2"));
}

#[test]
fn each_mistake_in_the_flags_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", named_table(&measurements(9)));
    for (flags, words) in [
        ("--axes 1,5", "the last is 4"),
        ("--axes 1,3 --components 2", "the last is 2"),
        ("--axes 2,2", "two different"),
        ("--label town", "\"name\""),
        ("--supplementary c9", "\"c9\""),
        ("--supplementary name", "line 2"),
        ("--supplementary c1 --columns c0,c1", "both supplementary"),
    ] {
        sandbox.run(&format!("pca x.csv --out out {flags}")).refuses_with(&[words]);
        assert!(!sandbox.path("out").exists());
    }
}
