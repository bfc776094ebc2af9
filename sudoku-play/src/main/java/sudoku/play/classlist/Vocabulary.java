package sudoku.play.classlist;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The words of school exports in English, Spanish and Portuguese, in lower case and without accents. A few from other languages
 * are here because their "Name" or "Nome" would otherwise be taken for the whole name.
 */
enum Vocabulary {
    PUPIL("student students pupil pupils child children learner learners alumno alumna alumnos alumnas alumnado"
            + " estudiante estudiantes aluno aluna alunos alunas estudante estudantes discente educando crianca"),
    NAME("name names nombre nombres nome nomes nom"),
    FULL("full fullname completo completos completa displayname studentname"),
    GIVEN("first given forename forenames firstname givenname prenome proprio pila known fname vorname prenom"),
    SURNAME("surname surnames last family lastname familyname apellido apellidos apelido apelidos sobrenome"
            + " sobrenomes ultimo paterno materno lname nachname cognome"),
    SECOND("second middle segundo meio materno 2"),
    /** A name that is often left blank where it equals the official one. */
    INFORMAL("preferred chosen known social preferido preferencia"),
    /** Says nothing of what a column holds. */
    FILLER("of the and as s legal official required christian display de del la el los y e o a do da dos das primer"
            + " primeiro ap by civil oficial obligatorio obrigatorio 1"),
    /** Tells a pupil from a namesake. */
    IDENTITY("id admission adm upn uln birth dob birthday nacimiento nascimento nasc nac matricula expediente ra nia"
            + " dni nie curp rut cpf"),
    NUMBER("no n nr num number numero roll date fecha data chamada orden"),
    ADULT("parent parents guardian guardians carer mother father contact emergency teacher teachers tutor tutors staff"
            + " tutora tutores madre padre padres acudiente apoderado representante responsable contacto profesor"
            + " profesora maestro maestra docente mae pai pais filiacao responsavel encarregado professor professora"
            + " contato principal headteacher director directora diretor diretora"),
    GROUP("class year grade form group reg section house room school course term clase curso grupo grado nivel seccion"
            + " aula centro colegio escuela turma serie ano turno sala escola"),
    DETAIL("email mail user username login password phone mobile address town city gender sex age status role notes"
            + " comments mark score subject initials correo usuario contrasena telefono direccion domicilio localidad"
            + " ciudad sexo genero edad estado nota notas observaciones senha telefone endereco morada cidade idade"
            + " situacao observacoes code codigo test"),
    TOTAL("total totals totales totais subtotal average mean median highest lowest count points possible promedio media"
            + " recuento puntos posibles quantidade pontos possiveis"),
    /** Heads one half of a class. */
    SEX("boys girls male female males females ninos ninas hombres mujeres meninos meninas"),
    /** Begins the line at the foot of a report. */
    FOOT(
            "page printed generated exported created prepared checked report end signature pagina pag impreso generado exportado firma"
                    + " impresso gerado emitido assinatura fin fim"),
    TITLE("list register roster report primary academy lista listado relacion relacao relatorio informe ceip ies"),
    /** Fills a column that looks like names, but is none. */
    VALUE("boy girl active inactive enrolled present absent yes true false masculino femenino feminino"
            + " hombre mujer activo activa ativo ativa matriculado matriculada transferido cursando si sim nao"),
    HONORIFIC("mr mrs ms miss mx dr sr sra srta prof profa dna"),
    /** People are called this, so one such word alone proves nothing. */
    ALSO_A_NAME("child last given christian parent house page mark grade media ra nia nie rut adm reg sala pila"
            + " do la el no de da ano pai mae padre maestro segundo paterno materno fin end roll town count male");

    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^\\p{L}\\d]+|[ºª]|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> words;

    Vocabulary(String words) {
        this.words = Set.of(words.split(" ", -1));
    }

    /** Splits {@code Nº de Matrícula} and {@code firstName} alike. */
    static List<String> wordsOf(String cell) {
        String plain =
                ACCENTS.matcher(Normalizer.normalize(cell, Normalizer.Form.NFD)).replaceAll("");
        return BETWEEN_WORDS
                .splitAsStream(plain)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    static boolean isIn(String word, Vocabulary... kinds) {
        return Arrays.stream(kinds).anyMatch(kind -> kind.words.contains(word));
    }

    static boolean anyIn(List<String> words, Vocabulary... kinds) {
        return words.stream().anyMatch(word -> isIn(word, kinds));
    }

    static boolean allIn(List<String> words, Vocabulary... kinds) {
        return words.stream().allMatch(word -> isIn(word, kinds));
    }
}
