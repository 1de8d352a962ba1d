//! The labels that summaries have.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::error::excerpt;

const TOTALS: &str = "total,totals,grand total,subtotal,sub-total,sub total,sum,summe,gesamt,insgesamt,\
    zwischensumme,gesamtergebnis,totale,totaal,totalt,total général,sous-total,suma,soma,razem,celkem,\
    toplam,yhteensä,Итого,итого,Всего,всего,合计,总计,小计,合計,総計,小計,합계,__no_feature,__ambiguous,\
    __too_low_aqual,__not_aligned,__alignment_not_unique,no_feature,alignment_not_unique,n_unmapped,\
    n_multimapping,n_nofeature,n_ambiguous";
const MEANS: &str = "mean,average,avg,median,mittelwert,durchschnitt,moyenne,promedio,Среднее,平均,\
    grand mean,overall mean,overall average,national average,weighted average,standard deviation,stdev";
const STATISTICS: &str = "sd,s.d,std,stddev,std dev,std. dev,se,sem,\
    standard error,var,variance,cv,min,minimum,max,maximum,range,count,n,25%,50%,75%";

static ROLES: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
    let lists = [TOTALS, MEANS, STATISTICS, "all,overall,world,annual"];
    let lists = lists.into_iter().zip([Role::Total, Role::Mean, Role::Statistic, Role::Phrase]);
    lists.flat_map(|(list, role)| list.split(',').map(move |word| (word, role))).collect()
});

/// What a label suggests, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// It is a word such as "SD" or "Max", which counts only beside a surer word.
    Statistic,
    /// It is a phrase such as "All", "Total protein" or "North total", which counts only if the
    /// numbers agree.
    Phrase,
    Mean,
    /// It names a total, or a tally such as `__no_feature` from a program that counts reads.
    Total,
}

#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub(crate) role: Role,
    pub(crate) label: String,
}

impl Word {
    /// The surest of a row's labels.
    pub(crate) fn among<'a>(labels: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (role, label) = labels.filter_map(|label| Some((role_of(label)?, label))).max()?;
        Some(Self { role, label: excerpt(label) })
    }
}

fn role_of(label: &str) -> Option<Role> {
    let bare = label.trim_end_matches([':', '.', '*', ' ']);
    role_of_word(bare).or_else(|| {
        let (first, last) = (bare.split_once([' ', '_'])?.0, bare.rsplit_once([' ', '_'])?.1);
        let is_summary = |word| role_of_word(word).is_some_and(|role| role >= Role::Phrase);
        (is_summary(first) || is_summary(last)).then_some(Role::Phrase)
    })
}

fn role_of_word(word: &str) -> Option<Role> {
    let mut buffer = [0; 24];
    let lower = buffer.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    ROLES.get(str::from_utf8(lower).ok()?).copied()
}
