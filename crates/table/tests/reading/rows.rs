//! Rows and columns whose numbers are not data.

use super::*;

const NORTH: &str = "p,1.5,10\nq,2,30\nSD,4,20\nMax,8.5,50\nr,4,15\n";
const SOUTH: &str = "s,7,11\nt,3,13\nu,2,12\n";

#[test]
fn summaries_are_refused_by_name_and_the_flag_drops_just_those() {
    let expected = read(format!("n,a,b\n{NORTH}{SOUTH}")).unwrap();
    let files: [(String, &[&str]); 10] = [
        (format!("{NORTH}{SOUTH}All,4,20.125\nMedian,3.5,14\n"), &["All", "Median"]),
        (format!("Total,32,161\n{NORTH}{SOUTH}"), &["line 2 (\"Total\")"]),
        (format!("Total (all),32,161\n{NORTH}{SOUTH}"), &["line 2"]),
        (
            format!("{NORTH}Subtotal,20,125\n{SOUTH}Subtotal,12,36\nTotal,32,161\n"),
            &["line 7", "line 11", "line 12"],
        ),
        (
            format!("Total,32,161\nNorth total,20,125\n{NORTH}South total,12,36\n{SOUTH}"),
            &["line 2", "North", "South"],
        ),
        (
            format!("{NORTH}mean,4,25\nsd,2.7,15.8\n{SOUTH}mean,4,12\nsd,2.6,1\n"),
            &["line 7", "line 8", "line 13"],
        ),
        (
            format!("{NORTH}{SOUTH}count,8,8\nmean,4,20.1\nstd,2.5,13.7\nmax,8.5,50\n"),
            &["count", "max"],
        ),
        (format!("{NORTH}{SOUTH}Min,1.5,10\nMax:,8.5,50\n"), &["Min", "Max:"]),
        (format!("{NORTH}__no_feature,900,800\n{SOUTH}"), &["__no_feature"]),
        (format!("{NORTH}Total,20,\n{SOUTH}"), &["line 7", "\"Total\""]),
    ];
    for (rows, words) in files {
        let file = format!("n,a,b\n{rows}");
        let message = read(&file).expect_err(&file);
        assert_has(&message, words);
        assert_has(&message, &["--summary-rows drop"]);
        let (values, told) =
            read_told(&file, &with(|options| options.summary_rows = Some(SummaryRows::Drop)))
                .unwrap();
        assert_eq!(values, expected, "{file}");
        assert_has(&told, words);
    }
}

#[test]
fn a_second_summary_is_never_left_in() {
    for last_rows in
        ["Mean,4,20.1\nSD,2.5,13.7", "SD:,2.5,13.7\nMean,4,20.1", "Min,1.5,10\nMax,8.5,50"]
    {
        let file = format!("{NORTH}{SOUTH}{last_rows}");
        let mut options = with(|options| options.last_row = Some(LastRow::Summary));
        assert_has(
            &read_with(&file, &options).expect_err(&file),
            &["line 9", "--summary-rows drop"],
        );
        options.summary_rows = Some(SummaryRows::Drop);
        assert_eq!(read_with(&file, &options).unwrap().nrows(), 8);
    }
}

#[test]
fn sums_without_a_label_are_found_anywhere() {
    let rows = "1.25,10.5\n2,30\n4,20\n8.5,50\n";
    for file in [format!("15.75,110.5\n{rows}"), format!("{rows}15.75,110.5\n{rows}")] {
        assert_has(&read(file).unwrap_err(), &["--summary-rows"]);
    }
    let message = read(format!("{rows}15.75,110.5\n{rows}15.75,110.5\n")).unwrap_err();
    assert_has(&message, &["line 5, line 10"]);
    assert_has(
        &read(format!("UK,15.75,110.5\nx,{}", rows.trim().replace('\n', "\nx,"))).unwrap_err(),
        &["line 1 (\"UK\")"],
    );
    assert!(read("1,0\n0,0\n0,1\n0,0\n1,1\n0,1\n").is_ok());
}

#[test]
fn a_row_that_repeats_among_zeros_is_no_sum() {
    for value in ["1.1", "0.123456"] {
        let section =
            format!("{}\n", [value; 12].join(",")) + &"0,0,0,0,0,0,0,0,0,0,0,0\n".repeat(7);
        for sections in [2, 5] {
            assert_eq!(read(section.repeat(sections)).unwrap().nrows(), 8 * sections);
        }
    }
    assert!(read("0.5,1.1\n0,0\n1,1.1\n0,0\n1.5,2.2\n1,0\n").is_ok());
}

#[test]
fn a_name_that_only_sounds_like_a_summary_is_data() {
    assert_eq!(read(format!("{NORTH}Total protein,3,4\n{SOUTH}Max,1,1")).unwrap().nrows(), 10);
    assert_has(&read(format!("{NORTH}Total,3,4\n{SOUTH}")).unwrap_err(), &["line 6 (\"Total\")"]);
}

#[test]
fn any_line_can_be_left_out() {
    let options = with(|options| options.drop_rows = "6, 3-4".parse().unwrap());
    assert_eq!(
        read_with("a,b\n1,2\n9,9\nx,y,z\n3,4\n5,\n", &options),
        Ok(array![[1.0, 2.0], [3.0, 4.0]])
    );
    let options = with(|options| options.comment = Some(String::new()));
    assert_eq!(read_with("x,1,2\n#y,3,4\nz,5,7\n", &options).unwrap().nrows(), 3);
}

#[test]
fn what_is_skipped_past_the_sample_is_named() {
    let body = "x,1.5,2\ny,3,4\n".repeat(CHUNK / 7);
    let file =
        [b"n,a,b\n", body.as_bytes(), b"# z,9,9\nn,a,b\n\"q,1,1\ncaf\xe9,2,2\nSource: none\n"]
            .concat();
    let (values, told) = read_told(file, &Options::default()).unwrap();
    let rows = body.lines().count();
    assert_eq!(values.nrows(), rows + 2);
    assert_has(
        &told,
        &[&format!("line {} (\"# z", rows + 2), "repeats", "Source: none", "windows-1252"],
    );
}

#[test]
fn two_levels_of_names_are_joined() {
    let file = ",u,u,v\n,mean,sd,mean\nsite,,,\nx,1,2,3\ny,4,6,5\n";
    assert_eq!(open(file, &Options::default()).unwrap().columns(), ["u.mean", "u.sd", "v.mean"]);
    let options = with(|options| options.columns = split_list("mean.1, u.sd"));
    assert_eq!(read_with(file, &options), Ok(array![[3.0, 2.0], [5.0, 6.0]]));
}

#[test]
fn a_stated_header_is_found_below_a_title() {
    let options = with(|options| options.header = Some(true));
    for top in ["", "Survey of 2020\n", "# by hour\n", "Survey,,,,\n"] {
        let file = format!(
            "{top}gene,0,1,4,24\ng1,2.5,1,7.5,3\ng2,4,1.5,2,2.5\ngene,0,1,4,24\ng3,8,0.5,3,1\n"
        );
        assert_eq!(open(&file, &options).unwrap().columns(), ["0", "1", "4", "24"]);
        assert_eq!(read_with(&file, &options).unwrap().nrows(), 3);
    }
}

#[test]
fn a_models_columns_are_found_or_refused() {
    let for_model = |file: &str, names: &str, exclude: &[&str]| {
        let exclude = exclude.iter().map(|&name| name.to_owned()).collect();
        let options = Options {
            columns: split_list(names),
            exclude,
            is_for_model: true,
            ..Options::default()
        };
        read_with(file, &options).map(|values| values.row(0).to_vec())
    };
    let file = "17,2.5,3\n40,1.5,8\n";
    assert_has(
        &for_model(file, "V1,V2", &[]).unwrap_err(),
        &["3 columns", "2 columns", "--exclude"],
    );
    assert_has(&for_model(file, "V1,V2,V3,V4", &[]).unwrap_err(), &["3 columns", "4 columns"]);
    assert_has(&for_model(file, "a,b", &[]).unwrap_err(), &["3 columns", "2 columns", "header"]);
    assert_eq!(for_model(file, "V1,V2", &["V1"]), Ok(vec![2.5, 3.0]));
    assert_eq!(for_model(file, "V3,V2", &[]), Ok(vec![3.0, 2.5]));
    assert_eq!(for_model("x,2.5,3\ny,1.5,8\n", "V1,V2", &[]), Ok(vec![2.5, 3.0]));
    assert_eq!(for_model("8,2,1\n5,6,7\n", "1,2,8", &[]), Ok(vec![7.0, 6.0, 5.0]));
}

#[test]
fn a_row_of_gaps_is_no_remark_however_long_its_label() {
    let options = with(|options| options.missing = Missing::Mean);
    for (line, rows) in [
        ("\"Congo, Dem. Rep.\",Africa,,", 4),
        ("Saint Vincent and the Grenadines and more,,NA,NA", 4),
        ("These figures were collected in the spring,,,", 3),
        ("Source: the UN,2020,,", 3),
    ] {
        let file = format!("name,region,a,b\np,x,1.5,10\nq,y,2,30\n{line}\nr,x,4,15\n");
        assert_eq!(read_with(&file, &options).unwrap().nrows(), rows, "{line}");
    }
}
