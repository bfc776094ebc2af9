package sudoku.play.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.testkit.Finished;

class FolderVariablesTest {
    private static final FolderVariables WINDOWS =
            new FolderVariables(Platform.WINDOWS, Map.of("USERNAME", "ana", "COMPUTERNAME", "PC-07"));
    private static final FolderVariables LINUX = new FolderVariables(Platform.LINUX, Map.of());

    @Test
    void windowsTakesEitherNotationInAnyCase() {
        assertThat(WINDOWS.expand("\\\\school\\%UserName%\\${HOSTNAME}")).isEqualTo("\\\\school\\ana\\PC-07");
        assertThat(WINDOWS.firstUnset("H:\\%USERNAME%\\%CLASS%")).contains("%CLASS%");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void unixKnowsItsHostAndUserWithoutTheEnvironment() {
        String host = Finished.run(Path.of("."), "uname", "-n").succeeded().strip();

        assertThat(LINUX.expand("/lab/${HOSTNAME}/%USERNAME%"))
                .isEqualTo("/lab/" + host + "/" + System.getProperty("user.name"));
    }

    @Test
    void otherPercentSignsAreOrdinaryOnUnix() {
        assertThat(LINUX.expand("/lab/%a%b 100%")).isEqualTo("/lab/%a%b 100%");
        assertThat(LINUX.firstUnset("/lab/%a%b")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Windows 11, WINDOWS, true", "Mac OS X, MACOS, false", "Linux, LINUX, false", "FreeBSD, LINUX, false"})
    void onlyWindowsCountsSleepOnItsMonotonicClock(String system, Platform platform, boolean countsSleep) {
        assertThat(Platform.named(system)).isEqualTo(platform);
        assertThat(platform.clocks().monotonicCountsSleep()).isEqualTo(countsSleep);
    }
}
