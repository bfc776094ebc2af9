package sudoku.play.stats;

import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** How a spreadsheet expects cells to be parted and fractions to be written. */
public enum CsvNotation {
    DECIMAL_POINT(',', '.'),
    DECIMAL_COMMA(';', ',');

    final char separator;
    public final char decimalMark;

    CsvNotation(char separator, char decimalMark) {
        this.separator = separator;
        this.decimalMark = decimalMark;
    }

    public static CsvNotation of(Locale locale) {
        return DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',' ? DECIMAL_COMMA : DECIMAL_POINT;
    }
}
