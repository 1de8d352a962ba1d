//! People's ratings: a matrix of users by movies, or a list with a user, a movie and a rating on each line.

use anyhow::{Context, bail, ensure};
use cortexbench_core::rbm::{MOST_MOVIES, RATINGS, is_rating};
use cortexbench_core::task::{Input, MATRIX};
use cortexbench_table::{Missing, Options, Table, excerpt};
use itertools::{Itertools, izip};
use ndarray::Array2;

use crate::matrix::stream;
use crate::names::Names;
use crate::settings::either;
use crate::{Request, Setting};

pub(super) static LAYOUT: Setting = Setting {
    key: "layout",
    flag: None,
    short: None,
    value_name: "matrix|list",
    help: "A row for each user, or a line for each rating [default: from the file]",
    is_for_files: true,
    normalise: |text| either(["matrix", "list"], text),
};

/// What the names of a list's three columns start with.
const HEADINGS: [&str; 3] =
    ["user uid customer", "movie item film iid product title", "rating score stars"];
/// A list may have other columns, such as a time, up to so many in all.
const WIDEST_LIST: usize = 6;

pub(super) fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let (ratings, names) = match request.shape {
        Some(shape) => (stream::read_stream(request, shape, objection)?, Names::default()),
        None => read_table(request)?,
    };
    Ok(Input::default().with(MATRIX, ratings).with_aside(names))
}

fn objection(value: f64) -> Option<String> {
    let rule = "which is a whole number from 1 to";
    (!is_rating(value)).then(|| format!("{value} is not a rating, {rule} {RATINGS}, or 0 for none"))
}

/// A row, as it would be in a list.
struct Entry {
    line: usize,
    user: String,
    movie: String,
    rating: f64,
}

/// A missing value is a movie that the user has not rated.
fn read_table(request: &Request<'_>) -> anyhow::Result<(Array2<f64>, Names)> {
    ensure!(
        request.table.missing == Missing::Error,
        "rbm takes a missing value for a movie with no rating, so drop --missing"
    );
    let mut table =
        Table::open(request.path, &Options { missing: Missing::Zero, ..request.table.clone() })?;
    let (path, names) = (table.path().display().to_string(), table.names().to_vec());
    let [used, aside] = [table.columns(), table.labels()]
        .map(|list| list.into_iter().map(str::to_owned).collect_vec());
    ensure!(used.len() <= MOST_MOVIES, "{path}: rbm takes {MOST_MOVIES} movies at most");
    let named = named_places(&names);
    let places = named.or((3..=WIDEST_LIST).contains(&names.len()).then_some([0, 1, 2]));

    let (mut cells, mut entries, mut fault) = (Vec::new(), Vec::new(), None);
    let (mut users, mut held) = (Names::of_table(table.labels(), request.table.may_drop_rows()), 0);
    table.read(true, |batch| {
        held += users.add(&batch) + batch.values.len();
        for (i, row) in batch.values.rows().into_iter().enumerate() {
            let line = batch.lines[i];
            let place = |list: &[String], j: usize| list.iter().position(|name| *name == names[j]);
            let text = |j| {
                let label = || place(&aside, j).map(|k| without_point(&batch.labels[i][k]));
                place(&used, j).map(|k| row[k].to_string()).or_else(label).unwrap_or_default()
            };
            let is_filled = |_: &_| {
                row.iter().any(|&value| value != 0.0) || !batch.labels[i].concat().is_empty()
            };
            entries.extend(places.filter(is_filled).map(|[user, movie, rating]| {
                let rating = place(&used, rating).map_or(f64::NAN, |k| row[k]);
                Entry { line, user: text(user), movie: text(movie), rating }
            }));
            if fault.is_none() {
                fault = row.iter().zip(&used).find_map(|(&value, name)| {
                    Some(format!("line {line}, column {:?}: {}", excerpt(name), objection(value)?))
                });
            }
        }
        cells.extend(&batch.values);
        ensure!(held <= request.room, "{path}: it has more ratings than fit in memory");
        Ok(())
    })?;

    // A list's users come back, each time with another movie.
    let raters = || entries.iter().map(|entry| &entry.user);
    let could_be_list = !raters().all_unique()
        && entries.iter().all(|entry| is_rating(entry.rating) && entry.rating > 0.0)
        && entries.iter().map(|entry| (&entry.user, &entry.movie)).all_unique();
    let is_list = match request.settings.get::<String>(&LAYOUT) {
        Some(layout) => layout == "list",
        None if named.is_some()
            || (could_be_list && (fault.is_some() || aside.contains(&names[1]))) =>
        {
            true
        }
        None if could_be_list && entries.len() > RATINGS && raters().dedup().all_unique() => bail!(
            "{path}: line {} could be a user's row, or a user, a movie and a rating; give --set layout=matrix \
             or --set layout=list",
            entries[0].line
        ),
        None => false,
    };
    if is_list {
        let places = places
            .with_context(|| format!("{path}: a list has from 3 to {WIDEST_LIST} columns"))?;
        if used.contains(&names[places[2]]) {
            entries = read_list(&mut table, places)?;
        }
        let headings = [0, 1].map(|k| &names[places[k]]);
        let (ratings, listed) = matrix_of(&entries, headings, request.room).context(path)?;
        let ([user, movie, rating], (users, movies)) =
            (places.map(|j| excerpt(&names[j])), ratings.dim());
        (request.notify)(format!(
            "read as a list of each {user:?}, {movie:?} and {rating:?}; its {users} users and {movies} movies \
             are in ascending order"
        ));
        return Ok((ratings, listed));
    }
    table.take_notes().into_iter().for_each(request.notify);
    if let Some(fault) = fault {
        bail!(
            "{path}: {fault}. The table needs a row for each user and a column for each movie, or a line for \
             each user, movie and rating; --exclude any other column"
        );
    }
    let ratings = Array2::from_shape_vec((cells.len() / used.len(), used.len()), cells)?;
    let unrated = ratings.outer_iter().filter(|user| user.sum() == 0.0).count();
    if unrated > 0 {
        (request.notify)(format!("rows with no rating keep their places as users: {unrated}"));
    }
    users.columns = used;
    Ok((ratings, users))
}

/// Reads the users and the movies as text, since an ID such as 007 is not the number 7.
fn read_list(table: &mut Table, [user, movie, rating]: [usize; 3]) -> anyhow::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    table.narrow(rating, &[user, movie]);
    table.read(true, |batch| {
        for (&line, ids, &rating) in izip!(&batch.lines, &batch.labels, &batch.values) {
            if rating != 0.0 || !ids.concat().is_empty() {
                let [user, movie] = [0, 1].map(|k| without_point(&ids[k]));
                entries.push(Entry { line, user, movie, rating });
            }
        }
        anyhow::Ok(())
    })?;
    Ok(entries)
}

/// pandas writes the IDs of a column with gaps as `7.0`.
fn without_point(id: &str) -> String {
    id.strip_suffix(".0").filter(|whole| whole.parse::<i128>().is_ok()).unwrap_or(id).to_owned()
}

/// The places of the user, the movie and the rating, if the header names them all.
fn named_places(names: &[String]) -> Option<[usize; 3]> {
    let place = |starts: &str| {
        let is_named =
            |name: &String| starts.split(' ').any(|start| name.to_lowercase().starts_with(start));
        names.iter().position(is_named).filter(|_| names.len() <= WIDEST_LIST)
    };
    HEADINGS.into_iter().filter_map(place).collect_array()
}

fn matrix_of(
    entries: &[Entry],
    [user_heading, movie_heading]: [&String; 2],
    room: usize,
) -> anyhow::Result<(Array2<f64>, Names)> {
    // Numbers come in the order of their values, and before names.
    let key = |text: &'_ String| (text.parse::<u128>().unwrap_or(u128::MAX), text.clone());
    let users = entries.iter().map(|entry| &entry.user).unique().map(key).sorted().collect_vec();
    let movies = entries.iter().map(|entry| &entry.movie).unique().map(key).sorted().collect_vec();
    ensure!(movies.len() <= MOST_MOVIES, "rbm takes {MOST_MOVIES} movies at most");
    ensure!(users.len() * movies.len() <= room, "its users by its movies do not fit in memory");
    let mut ratings = Array2::zeros((users.len(), movies.len()));
    for Entry { line, user, movie, rating } in entries {
        let place = [(&users, user), (&movies, movie)].map(|(all, own)| {
            let own = key(own);
            all.partition_point(|other| *other < own)
        });
        ensure!(
            !user.is_empty() && !movie.is_empty(),
            "line {line}: it lacks its user or its movie"
        );
        if let Some(cause) = objection(*rating) {
            bail!("line {line}: {cause}");
        }
        ensure!(
            std::mem::replace(&mut ratings[place], *rating) == 0.0,
            "line {line}: {:?} rates {:?} a second time; leave one out with --drop-rows",
            excerpt(user),
            excerpt(movie)
        );
    }
    let mut names = Names::with_headings([user_heading]);
    names.extend(users.into_iter().map(|(_, name)| name));
    names.columns = movies.into_iter().map(|(_, name)| name).collect();
    names.column_heading = Some(movie_heading.clone());
    Ok((ratings, names))
}
