package sudoku.play.classlist;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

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

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> words;

    Vocabulary(String words) {
        this.words = Set.of(words.split(" ", -1));
    }

    /** Splits {@code Nº de Matrícula} and {@code firstName} alike. Without a regex, since a school's start asks this of every cell. */
    static List<String> wordsOf(String cell) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        int last = ' ';
        for (int next : Normalizer.normalize(cell + " ", Normalizer.Form.NFD)
                .codePoints()
                .toArray()) {
            if (isAccent(next)) {
                continue;
            }
            boolean digit = next >= '0' && next <= '9';
            boolean inWord = digit || (Character.isLetter(next) && next != 'º' && next != 'ª');
            boolean startsWord =
                    digit ? Character.isLetter(last) : Character.isLowerCase(last) && Character.isUpperCase(next);
            if ((startsWord || !inWord) && !word.isEmpty()) {
                words.add(word.toString().toLowerCase(Locale.ROOT));
                word.setLength(0);
            }
            if (inWord) {
                word.appendCodePoint(next);
            }
            last = next;
        }
        return words;
    }

    private static boolean isAccent(int character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }

    static boolean isIn(String word, Vocabulary... kinds) {
        for (Vocabulary kind : kinds) {
            if (kind.words.contains(word)) {
                return true;
            }
        }
        return false;
    }

    static boolean anyIn(List<String> words, Vocabulary... kinds) {
        for (String word : words) {
            if (isIn(word, kinds)) {
                return true;
            }
        }
        return false;
    }

    static boolean allIn(List<String> words, Vocabulary... kinds) {
        for (String word : words) {
            if (!isIn(word, kinds)) {
                return false;
            }
        }
        return true;
    }
}
