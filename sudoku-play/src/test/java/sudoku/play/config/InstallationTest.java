package sudoku.play.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;

class InstallationTest {
    @TempDir
    Path install;

    private Installation with(String settings, Flags flags, Map<String, String> environment) throws IOException {
        Files.writeString(install.resolve("sudoku.properties"), settings);
        return Installation.resolve(flags, install, environment);
    }

    @Test
    void theFlagBeatsTheVariableWhichBeatsTheAdministratorsFolder() throws IOException {
        Flags flag = new Flags(install.resolve("flag"), List.of(), null, null);
        Map<String, String> variable =
                Map.of("SUDOKU_DATA_DIR", install.resolve("variable").toString());

        assertThat(with("data-dir=saves", flag, variable).dataDir()).isEqualTo(install.resolve("flag"));
        assertThat(with("data-dir=saves", Flags.NONE, variable).dataDir()).isEqualTo(install.resolve("variable"));
        assertThat(with("data-dir=saves", Flags.NONE, Map.of()).dataDir()).isEqualTo(install.resolve("saves"));
    }

    @Test
    void theFolderMayNameVariablesAndKeepsItsBackslashes() throws IOException {
        Installation installation = with("data-dir = pupils\\new/${PUPIL}", Flags.NONE, Map.of("PUPIL", "ana"));

        assertThat(installation.dataDir()).isEqualTo(install.resolve("pupils\\new/ana"));
    }

    @Test
    void theFlagBeatsThePlayersLanguageWhichBeatsTheAdministrators() throws IOException {
        Flags english = new Flags(null, List.of(), Language.ENGLISH, null);
        Optional<Language> players = Optional.of(Language.SPANISH);

        assertThat(with("language=pt", english, Map.of()).language(players)).isEqualTo(Language.ENGLISH);
        assertThat(with("language=pt", Flags.NONE, Map.of()).language(players)).isEqualTo(Language.SPANISH);
        assertThat(with("language=pt", Flags.NONE, Map.of()).language(Optional.empty()))
                .isEqualTo(Language.PORTUGUESE);
    }

    @Test
    void pluginsCanBeHeldToTheFolderBesideTheJar() throws IOException {
        Flags flags = new Flags(install.resolve("data"), List.of(install.resolve("more")), null, null);

        assertThat(with("", flags, Map.of()).pluginDirs())
                .containsExactly(install.resolve("plugins"), install.resolve("data/plugins"), install.resolve("more"));
        assertThat(with("plugins=beside-jar", flags, Map.of()).pluginDirs())
                .containsExactly(install.resolve("plugins"));
    }

    @Test
    void aSlipIsReportedWithItsLineAndDoesNotLiftARestriction() throws IOException {
        AdminSettings admin = with("# lab\nhints = of\ncolour=red\ndata-dir=${NO_SUCH}", Flags.NONE, Map.of())
                .admin();

        assertThat(admin.allowsHints()).isFalse();
        assertThat(admin.dataDir()).isEmpty();
        assertThat(admin.problems())
                .extracting(Message::inEnglish)
                .satisfiesExactly(
                        first -> assertThat(first).contains("line 2", "on or off", "\"of\""),
                        second -> assertThat(second).contains("line 3", "colour=red"),
                        third -> assertThat(third).contains("line 4", "${NO_SUCH}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hints off", "hints: false", "hint=off", "allow-hints=no"})
    void hintsAreOffHoweverThatIsSpelled(String line) throws IOException {
        assertThat(with(line, Flags.NONE, Map.of()).admin().allowsHints()).isFalse();
    }

    @Test
    void aFolderThatTheSystemCannotNameIsRefusedWithACure() {
        assertThatThrownBy(() -> Installation.resolve(Flags.NONE, install, Map.of("SUDOKU_DATA_DIR", "Jos\0")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("LC_ALL");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileSavedWithAByteOrderMarkIsRead(String encoding) throws IOException {
        Files.writeString(
                install.resolve("sudoku.properties"),
                "\uFEFFhints=false\r\ndefault.theme=Dark\r\n",
                Charset.forName(encoding));
        AdminSettings admin = AdminSettings.read(install, Map.of());

        assertThat(admin.problems()).isEmpty();
        assertThat(admin.allowsHints()).isFalse();
        assertThat(admin.defaultOf("theme")).contains("dark");
    }

    @Test
    void theRequiredFolderHoldsUnlessTheUserChoseOneElsewhere() throws IOException {
        String settings = "required-dir=share\ndata-dir=share/ana";

        assertThat(with(settings, Flags.NONE, Map.of()).data().missingRequirement())
                .contains(install.resolve("share"));
        assertThat(with(settings, new Flags(install.resolve("share/bo"), List.of(), null, null), Map.of())
                        .data()
                        .missingRequirement())
                .isPresent();
        assertThat(with(settings, new Flags(install.resolve("stick"), List.of(), null, null), Map.of())
                        .data()
                        .missingRequirement())
                .isEmpty();
        assertThat(with("required-dir=${NO_SUCH}", Flags.NONE, Map.of()).data().missingRequirement())
                .isPresent();
    }

    @Test
    void aVariableMayStandBetweenPercentSigns() throws IOException {
        Installation installation = with("data-dir=%PUPIL%", Flags.NONE, Map.of("PUPIL", "ana"));

        assertThat(installation.dataDir()).isEqualTo(install.resolve("ana"));
        assertThat(installation.admin().problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"3ºB, UTF-8", "5º ano, UTF-8", "Ação, windows-1252"})
    void oneAccentInTheSettingsIsReadAsItWasWritten(String name, String encoding) throws IOException {
        Files.writeString(install.resolve("sudoku.properties"), "default.variant = " + name, Charset.forName(encoding));

        assertThat(AdminSettings.read(install, Map.of()).defaultOf("variant")).contains(name.toLowerCase(Locale.ROOT));
    }
}
