//! Percentages and sums of money, such as `12.5 %`, `($1,200)` and `EUR 3,50`.

/// These are the currency codes that are no English word, since `TOP 10` is a label.
const CODES: &str = "AED ARS AUD BDT BGN BRL CAD CHF CLP CNY COP CZK DKK EGP EUR GBP GHS HKD HUF IDR ILS \
                     INR ISK JPY KES KRW KZT LKR MXN MYR NGN NOK NZD PKR PLN QAR RMB RON RSD RUB SAR SEK \
                     SGD THB TRY TWD UAH USD VND XAF XOF ZAR";
const ABBREVIATIONS: [&str; 24] = [
    "kr", "Kr", "zł", "Kč", "Ft", "lei", "лв", "руб", "грн", "Rs", "Rp", "RM", "Fr", "TL", "kn",
    "din", "KSh", "S/", "円", "元", "원", "đ", "د.إ", "ر.س",
];

/// A number's text, apart from what stands around it.
#[derive(Debug, PartialEq)]
pub(crate) struct Amount<'a> {
    pub(crate) digits: &'a str,
    pub(crate) is_negative: bool,
    /// It is empty where there are only brackets or a trailing minus.
    pub(crate) unit: &'a str,
}

impl<'a> Amount<'a> {
    /// Reads an amount, or returns `None` unless there is a known unit, brackets or a trailing
    /// minus.
    pub(crate) fn of(text: &'a str) -> Option<Self> {
        if !could_be_one(text) {
            return None;
        }
        let is_digit = |letter: char| letter.is_ascii_digit();
        let Some(first) = text.find(is_digit) else { return Self::accounting_zero(text) };
        let (before, end) = (&text[..first], text.rfind(is_digit)? + 1);
        // The point of `$.50` belongs to the number, and that of `Rs.50` to the unit.
        let bare = before.strip_suffix(['.', ',']);
        let start =
            bare.filter(|bare| !bare.ends_with(char::is_alphabetic)).map_or(first, str::len);
        let (before, digits, after) = (&text[..start], &text[start..end], &text[end..]);

        let count = |side: &str, signs: &[char]| side.matches(signs).count();
        let brackets = [before, after].map(|side| [count(side, &['(']), count(side, &[')'])]);
        let is_bracketed = brackets == [[1, 0], [0, 1]];
        let negations =
            count(before, &MINUSES) + count(after, &MINUSES) + usize::from(is_bracketed);
        let unit = match [before, after].map(without_signs) {
            [unit, ""] | ["", unit] => unit,
            _ => return None,
        };
        let is_known = match unit {
            "" => is_bracketed || after.trim() == "-",
            "%" | "％" | "‰" => true,
            _ => is_currency(unit) || is_other_code(unit, digits, text),
        };
        let is_well_signed = negations <= 1 && (is_bracketed || brackets == [[0; 2]; 2]);
        // `USD-1` is an identifier.
        let is_joined =
            unit.ends_with(char::is_alphabetic) && before.ends_with(&format!("{unit}-"));
        let (is_negative, unit) = (negations == 1, unit.trim_end_matches('.'));
        (is_known && is_well_signed && !is_joined).then_some(Self { digits, is_negative, unit })
    }

    /// Accounting formats write zero as `$ -`.
    fn accounting_zero(text: &'a str) -> Option<Self> {
        let unit = without_signs(text);
        let is_zero = text.matches(MINUSES).count() == 1 && unit.ends_with(is_currency_sign);
        (is_zero && is_currency(unit)).then_some(Self { digits: "0", is_negative: false, unit })
    }
}

/// A quick test that plain numbers fail, and most labels, such as `sample12` and `s12`.
fn could_be_one(text: &str) -> bool {
    const LONGEST: usize = 48;
    if let [b'0'..=b'9', .., b'0'..=b'9'] | [b'0'..=b'9'] = text.trim_start_matches('-').as_bytes()
    {
        return false;
    }
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let is_joined = letters == 1 && text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    text.len() <= LONGEST && letters <= 3 && letters < text.len() && !is_joined
}

const MINUSES: [char; 3] = ['-', '−', '–'];

fn without_signs(text: &str) -> &str {
    text.trim_matches(|letter: char| {
        letter.is_whitespace() || MINUSES.contains(&letter) || "+()".contains(letter)
    })
}

/// Whether a letter is in Unicode's category Sc.
fn is_currency_sign(letter: char) -> bool {
    matches!(letter, '$' | '¢'..='¥' | '֏' | '؋' | '৲' | '৳' | '૱' | '௹' | '฿' | '៛' | '₠'..='\u{20cf}' | '﷼' | '＄' | '￠' | '￡' | '￥' | '￦')
}

/// A sign may follow a country's letters, as in `R$` and `HK$`.
fn is_currency(unit: &str) -> bool {
    let is_country = |text: &str| text.len() <= 3 && text.bytes().all(|b| b.is_ascii_uppercase());
    unit.strip_suffix(is_currency_sign).is_some_and(is_country)
        || ABBREVIATIONS.contains(&unit.trim_end_matches('.'))
        || (unit.len() == 3 && CODES.split(' ').any(|code| code == unit))
}

/// Any three capitals, or the rand's `R`, stand for a currency beside a number that has cents.
fn is_other_code(unit: &str, digits: &str, text: &str) -> bool {
    let is_code = (unit.len() == 3 && unit.bytes().all(|b| b.is_ascii_uppercase())) || unit == "R";
    let has_cents = matches!(digits.as_bytes(), [.., b'.' | b',', _, _]);
    is_code && has_cents && text.contains(char::is_whitespace)
}
