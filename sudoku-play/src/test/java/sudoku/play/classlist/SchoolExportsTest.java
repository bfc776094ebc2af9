package sudoku.play.classlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.text.Message;
import sudoku.testkit.SharedData;

/** Class lists as schools' systems write them. All names are made up. */
class SchoolExportsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Oak Primary School\nClass list: 5B\nPrinted 02/03/2026\n\nAdm No,Legal Surname,Legal Forename,Preferred Forename,DOB,Gender\n"
                        + "001,Díaz,Ana,Anita,01/02/2014,F\n002,Page,Tom,,03/04/2014,M\n003,Wu,Li,,05/06/2014,F\n\nTotal: 3\nPage 1 of 1",
                "Guardian name,Teacher name,Student name\nRita Díaz,Ms Lee,Ana Díaz\nSue Page,Ms Lee,Tom Page\nBo Wu,Ms Lee,Li Wu",
                "Parent First Name,Parent Last Name,First Name,Middle Name,Last Name\nRita,Gil,Ana,Eva,Díaz\nSue,Fox,Tom,,Page\nBo,Ng,Li,,Wu",
                "Guardian,,Pupil,\nFirst name,Surname,First name,Surname\nRita,Gil,Ana,Díaz\nSue,Fox,Tom,Page\nBo,Ng,Li,Wu",
                "sourcedId,role,username,givenName,familyName,email\nu1,student,adiaz,Ana,Díaz,a@x.example\n"
                        + "u2,student,tpage,Tom,Page,t@x.example\nu3,student,lwu,Li,Wu,l@x.example",
                "First Name [Required],Last Name [Required],Password [Required]\nAna,Díaz,***\nTom,Page,***\nLi,Wu,***",
                "Student,Name\n1001,Ana Díaz\n1002,Tom Page\n1003,Li Wu",
                "Name,Surname,Forename\nAna Díaz,Díaz,Ana\nTom Page,Page,Tom\nLi Wu,Wu,Li",
                "Pupil,02/03,03/03,04/03\nAna Díaz,P,P,A\nTom Page,P,L,P\nLi Wu,P,P,P\nTotal present,3,2,2\nAverage,1,1,1",
                "Child,Class\nAna Díaz,Oak\nTom Page,Oak\nLi Wu,Elm",
                "First\tLast\nAna\tDíaz\nTom\tPage\nLi\tWu",
                "Surname, First\nDíaz, Ana\nPage, Tom\nWu, Li",
                "Pupil ID,Pupil name,Contact\n7,Ana Díaz,Rita Díaz\n7,Ana Díaz,Luis Díaz\n8,Tom Page,Sue Page\n9,Li Wu,Bo Wu",
                "No,Name,Class\n1,Ana Díaz,5A\n2,Tom Page,5A\n,2 pupils,\nNo,Name,Class\n1,Li Wu,5B\n\nChecked by the office",
                "Name,Notes\nAna Díaz,\"late; bus\nsits in front\"\nTom Page,\"a;b\"\nLi Wu,\"c;d\"\n\nChecked by the office,",
                "CEIP Los Olmos;;;\nCurso:;2025/26;;\nTutor/a:;Marta Gil;;\nN.º;Primer apellido;Segundo apellido;Nombre;Nombre del tutor legal\n"
                        + "1;Díaz;;Ana;Rita Gil\n2;Page;;Tom;Sue Fox\n3;Wu;;Li;Bo Ng\nTotal de alumnos;3;;",
                "Nº Id. Escolar;Alumno/a;Fecha de nacimiento;Unidad\n11;Ana Díaz;01/02/2014;5º A\n12;Tom Page;03/04/2014;5º A\n13;Li Wu;05/06/2014;5º A",
                "Alunos;02/03/2026 10:15\n\nEscola;EM Rio Claro\nRA;Nome da mãe;Nome do(a) aluno(a);Nome social;Situação\n"
                        + "1-X;Rita Gil;Ana Díaz;;Ativo\n2-X;Sue Fox;Tom Page;;Ativo\n3-X;Bo Ng;Li Wu;;Ativo\nGerado em 02/03/2026",
                "N.º\tNome próprio\tApelido\tEncarregado de educação\n1\tAna\tDíaz\tRita Gil\n2\tTom\tPage\tSue Fox\n3\tLi\tWu\tBo Ng",
                "Nr;Vorname;Nachname;Klasse\n1;Ana;Díaz;5b\n2;Tom;Page;5b\n3;Li;Wu;5b",
                "No,Kid,Mother\n1,Ana Díaz,Rita Gil\n2,Tom Page,Sue Fox\n3,Li Wu,Bo Ng",
                "1,Ana,Díaz,Female,Ms Lee,Leeds,Student\n2,Tom,Page,Male,Ms Lee,Leeds,Student\n3,Li,Wu,Female,Mr Fox,Leeds,Student",
                "Last Name,First Name,Fractions\nDate,,3 Mar 2026\nPoints,,100\nClass average,,80\nDíaz,Ana,90\nPage,Tom,70\nWu,Li,80",
                "Student,ID,Quiz\nPoints Possible,,10\nAna Díaz,1,9\nTom Page,2,8\nLi Wu,3,7\n\"Student, Test\",4,\nHighest,,9",
                "givenName,familyName,role\nMary,Lee,teacher\nAna,Díaz,student\nTom,Page,student\nLi,Wu,student",
                "No,Name,Sex\n,FEMALE,\n1,Ana Díaz,F\n,BOYS,\n1,Tom Page,M\n2,Li Wu,M\n,Prepared by,",
                "No,Student Name,,Class\n1,Ana,Díaz,5B\n2,Tom,Page,5B\n3,Li,Wu,5B",
                "No,Name,,Class\n,First,Last,\n1,Ana,Díaz,5B\n2,Tom,Page,5B\n3,Li,Wu,5B",
                "Name / ID,Known as\nAna Díaz,Anita\nTom Page,Tommy\nLi Wu,Lily",
                "N.L.,Ap. Paterno,A. Materno,Nombre (s)\n1,Díaz,N/A,Ana\n2,Page,-,Tom\n3,Wu,,Li",
                "Name;Vorname\nDíaz;Ana\nPage;Tom\nWu;Li",
                "Cognome;Nome\nDíaz;Ana\nPage;Tom\nWu;Li",
                "ID,Name\n=\"001\",=\"Ana Díaz\"\n=\"002\",=\"Tom Page\"\n=\"003\",=\"Li Wu\"",
                "Ana Díaz <a@x.example>; Tom Page <t@x.example>; Li Wu <l@x.example>",
                "Maths 5B\n\n☐ Ana Díaz\n☐ Tom Page\n☐ Li Wu",
                "```csv\nName,Class\nAna Díaz,5B\nTom Page,5B\nLi Wu,5B\n```",
                "Sunflowers\nAna,Díaz\nTom,Page\nLi,Wu",
                "Students\nAna,Díaz\nTom,Page\nLi,Wu",
                "Mrs Lee's class\nAna Díaz\nTom Page\nLi Wu\nTotal 3",
                "Lista de 5º B\n\n01 - Ana Díaz\n02 - Tom Page\n03 - Li Wu\n3 alumnos",
                "Group A\nAna Díaz\nTom Page\n\nGroup B\nLi Wu",
                "| No | Name |\n|---|---|\n| 1 | Ana Díaz |\n| 2 | Tom Page |\n| 3 | Li Wu |",
                "Name        Class\nAna Díaz    5B\nTom Page    5B\nLi Wu       5B"
            })
    void onlyThePupilsAreRead(String text) {
        assertThat(ClassList.parse(text).names()).containsExactly("Ana Díaz", "Tom Page", "Li Wu");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Díaz, Ana\nPage, Tom",
                "Name\nDíaz, Ana\nPage, Tom",
                "\"Surname, First\",Class\n\"Díaz, Ana\",5B\n\"Page, Tom\",5B",
                "Apellidos y nombre;Nota\nDíaz, Ana;7,5\nPage, Tom;8"
            })
    void aSurnameAndACommaStayWithTheName(String text) {
        assertThat(ClassList.parse(text).names()).containsExactly("Díaz, Ana", "Page, Tom");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Tom Child", "Mark Page", "Christian Last", "Nia House", "Do Nam", "Mae Parent", "Si Wu"})
    void aNameThatIsAlsoAHeadingIsAPupilWhereverItStands(String name) {
        for (List<String> names : List.of(List.of(name, "Ana Díaz", "Li Wu"), List.of("Ana Díaz", name, "Li Wu"))) {
            String lines = String.join("\n", names);
            for (String text : List.of(lines, lines.replace(' ', ','), "First,Last\n" + lines.replace(' ', ','))) {
                assertThat(ClassList.parse(text).names()).as(text).isEqualTo(names);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Student 1\nStudent 2\nStudent 3", "pupil01\npupil02", "101\n102", "Mark\nNia\nMae", "李明\n王芳"})
    void aPlainListMayHaveAnyKindOfName(String text) {
        assertThat(ClassList.parse(text).names()).isEqualTo(text.lines().toList());
        assertThat(ClassList.parse("Name\n" + text).names())
                .isEqualTo(text.lines().toList());
    }

    @Test
    void headingsWithNobodyBelowThemAreAnEmptyList() {
        assertThat(ClassList.parse("Name,Class,Favourite colour").names()).isEmpty();
    }

    @Test
    void twoSurnamesAreJoinedAndNamesakesWithTheirOwnNumbersStayTwo() {
        assertThat(ClassList.parse("NIA;Apellido 1;Apellido 2;Nombre\n1;Gil;Paz;Ana\n2;Gil;Paz;Ana")
                        .names())
                .containsExactly("Ana Gil Paz", "Ana Gil Paz (2)");
    }

    @Test
    void whatWasUnclearOrLeftOutIsTold() {
        assertThat(remarksOn("Name,Class\nAna,5B\nTom,5B")).isEmpty();
        assertThat(remarksOn("No,Name\n1,Ana\n2,\nTotal,2"))
                .containsExactly("2 rows are left out as not being a pupil: \"2\" and \"Total 2\".");
        assertThat(remarksOn("Tom List\nAna Díaz")).singleElement().asString().contains("\"Tom List\"");
        assertThat(remarksOn("Name,Name\nAna Díaz,Rita Gil\nLi Wu,Bo Ng"))
                .singleElement()
                .asString()
                .contains("from column 1 (\"Ana Díaz\"), but column 2 (\"Rita Gil\")");
        assertThatThrownBy(() -> ClassList.parse("1,Rita Gil,Ana Díaz\n2,Bo Ng,Li Wu"))
                .hasMessageContaining("column 2 (\"Rita Gil\") or column 3 (\"Ana Díaz\")");
        assertThatThrownBy(() -> ClassList.parse("Boys,Girls\nTom Page,Ana Díaz\nBo Ng,Li Wu"))
                .hasMessageContaining("one name on each line");
        assertThatThrownBy(() -> ClassList.parse("ID,Email\n1,a@x.example\n2,b@x.example"))
                .hasMessageContaining("No column");
    }

    private static List<String> remarksOn(String text) {
        return ClassList.parse(text).remarks().stream().map(Message::inEnglish).toList();
    }

    @Test
    void aSavedListReadsBackAlikeWhateverIsInIt() {
        String longest = "x".repeat(80);
        for (List<String> names : List.of(
                List.<String>of(),
                List.of("Total", "Class 5", "Díaz, \"Ana\"", "a;b", "7", longest, longest + " (2)"))) {
            assertThat(ClassList.parse(new ClassList(names, List.of(), List.of()).toCsv())
                            .names())
                    .isEqualTo(names);
        }
    }

    @Test
    void aFileOverTheLimitIsRefusedAndNotCutShort(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("wide.csv"), "Name,Notes\n" + ("Ana," + "é".repeat(999) + "\n").repeat(600));

        assertThatThrownBy(() -> ClassList.read(file)).hasMessageContaining("1 MB");
        assertThatThrownBy(() -> ClassList.readIfThere(folder)).hasMessageContaining("not a file");
    }

    @Test
    void listsThatWereOnceMisreadAreRead() {
        for (List<String> row : SharedData.rows("misread/class-lists/expected.tsv")) {
            ClassList list = ClassList.read(SharedData.file("misread/class-lists/" + row.get(0)));

            assertThat(String.join("|", list.names())).isEqualTo(row.get(1));
        }
    }
}
