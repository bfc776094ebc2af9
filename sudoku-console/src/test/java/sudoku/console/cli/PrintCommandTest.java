package sudoku.console.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintCommandTest {
    private Shell shell;
    private Path pdf;

    @BeforeEach
    void install(@TempDir Path folder) {
        shell = new Shell(folder, false);
        pdf = folder.resolve("sheet.pdf");
    }

    /** Returns each page's text, without white space. */
    private List<String> pages() throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            List<String> pages = new ArrayList<>();
            PDFTextStripper reader = new PDFTextStripper();
            for (int page = 1; page <= document.getNumberOfPages(); page++) {
                reader.setStartPage(page);
                reader.setEndPage(page);
                pages.add(reader.getText(document).replaceAll("\\s", ""));
            }
            return pages;
        }
    }

    @Test
    void aSeedPrintsWhatItGeneratesWithTheAnswersOnTheirOwnPage() throws IOException {
        String choice = " --variant nonomino --level medium --count 5 --seed 9";
        String puzzles = shell.run("", "generate" + choice).out();
        List<String> solutions = shell.run(puzzles, "solve").lines();

        assertThat(shell.run("", "print" + choice + " --solutions --title 5B --out", pdf)
                        .status())
                .isZero();
        List<String> pages = pages();
        assertThat(pages).hasSize(3);
        assertThat(pages.get(0)).contains("5B", "Name:", "4.Nonomino·Medium", "jigsawregion", puzzles.substring(0, 81));
        assertThat(pages.get(1)).contains("5.Nonomino").doesNotContain(solutions);
        assertThat(pages.get(2)).contains("Answers").contains(solutions);
    }

    @ParameterizedTest
    @CsvSource({"1, a4, 7, 595", "2, letter, 4, 612", "6, A4, 2, 595"})
    void pagesFollowTheCountAndThePaper(int perPage, String paper, int pages, int width) throws IOException {
        shell.run(
                "", "print --variant classic-4 --count 7 --per-page " + perPage + " --paper " + paper + " --out", pdf);

        try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
            assertThat(document.getNumberOfPages()).isEqualTo(pages);
            assertThat((int) document.getPage(0).getMediaBox().getWidth()).isEqualTo(width);
        }
        assertThat(new String(Files.readAllBytes(pdf), StandardCharsets.ISO_8859_1))
                .doesNotContain("/Image");
    }

    @Test
    void aFilesFaultyPuzzlesAreReportedAndTheRestPrintedInTheChosenLanguage() throws IOException {
        Shell.Outcome outcome =
                shell.run(Shell.CLASH + "\n" + Shell.PUZZLE + "\n", "print --lang es --title 数独 --out", pdf);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).containsIgnoringCase("línea 1");
        assertThat(pages()).singleElement().asString().contains("Nombre:", "1.Sudoku·Fácil", Shell.PUZZLE);
    }

    @ParameterizedTest
    @CsvSource({
        "--count 1, already exists",
        "--force --variant classic-4 --level expert, Classic 4x4 has no",
        "--force --count 1001, at most 1000",
        "--force --per-page 3, '1, 2, 4 or 6'",
        "--force, no puzzle"
    })
    void anExistingFileStaysWholeUnlessANewOneIsAskedForAndMade(String options, String message) throws IOException {
        Files.writeString(pdf, "last week's");
        Shell.Outcome outcome = shell.run("", "print " + options + " --out", pdf);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message);
        assertThat(pdf).hasContent("last week's");
        assertThat(pdf.getParent().toFile().list()).containsExactly("sheet.pdf");
    }

    @Test
    void aMixedSheetRisesAndGivesEachNameItsOwnCodedPuzzles() throws IOException {
        Path names = Files.writeString(pdf.resolveSibling("names.txt"), "Ana\nBen\n");

        Shell.Outcome outcome = shell.run(
                "",
                "print --add killer-6:medium:1 --add classic-4:beginner:1 --codes --solutions --out",
                pdf,
                "--names",
                names);

        assertThat(outcome.status()).isZero();
        assertThat(pages()).hasSize(3);
        assertThat(pages().get(0))
                .containsSubsequence("Ana", "1.Classic4x4·Beginner", "2.Killer6x6·Medium", "dashedcage");
        assertThat(pages().get(2)).containsSubsequence("Ana,no.1", "Ben,no.2");
        assertThat(pages().subList(0, 2))
                .map(page -> page.replaceFirst(".*Medium·(.{11}).*", "$1"))
                .doesNotHaveDuplicates()
                .allMatch(code -> shell.run("", "generate --code", code).status() == 0);
    }

    @Test
    void aPipedPuzzleKeepsItsVariantsNameAndItsCode() throws IOException {
        String coded = shell.run("", "generate --new-code --seed 1").out();

        assertThat(shell.run(shell.run("", "generate --variant thermo").out() + coded, "print --out", pdf)
                        .status())
                .isZero();
        assertThat(pages().get(0))
                .contains(
                        "1.Thermo·Easy",
                        "thermometers",
                        "2.Classic·Easy·" + coded.strip().split("\t", -1)[1]);
    }

    @Test
    void aSamuraiGetsAPageToItself() throws IOException {
        Shell.Outcome outcome = shell.run("", "print --variant samurai --count 2 --per-page 6 --out", pdf);

        assertThat(outcome.err()).contains("1 to a page");
        assertThat(pages()).hasSize(2);
    }
}
