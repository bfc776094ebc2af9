package sudoku.app.desktop.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.FontMetrics;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class ParagraphTest {
    @Property(tries = 100, seed = "5")
    void wrappingLosesNoCharacterAndLeavesNoLineTooWide(
            @ForAll @Chars({'i', 'W', 'é', '/', 'm', 'a', ' ', '\n'}) @StringLength(max = 400) String text,
            @ForAll @IntRange(min = 20, max = 400) int width) {
        Paragraph paragraph = new Paragraph(text, width, "");
        FontMetrics metrics = paragraph.getFontMetrics(paragraph.getFont());

        assertThat(String.join("", paragraph.lines())).isEqualToIgnoringWhitespace(text);
        assertThat(paragraph.lines()).allMatch(line -> metrics.stringWidth(line) <= paragraph.getPreferredSize().width);
    }
}
