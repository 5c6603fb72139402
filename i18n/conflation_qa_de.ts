<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>ConflationQA</name>
    <message>
      <source> hours</source>
      <translation> Stunden</translation>
    </message>
    <message>
      <source> km square</source>
      <translation> km Kantenlänge</translation>
    </message>
    <message>
      <source> points</source>
      <translation> Pkt.</translation>
    </message>
    <message>
      <source> records</source>
      <translation> Datensätze</translation>
    </message>
    <message>
      <source>'{actual}' and '{predicted}' hold {count:,} different values; the limit is {limit}. Are these the columns with the classes?</source>
      <translation>„{actual}“ und „{predicted}“ enthalten {count:,} verschiedene Werte; die Grenze liegt bei {limit}. Sind das die Spalten mit den Klassen?</translation>
    </message>
    <message>
      <source>'{crs}' is not a coordinate system for {file}. Give {@crs} as in EPSG:27700.</source>
      <translation>„{crs}“ ist kein Koordinatensystem für {file}. Geben Sie {@crs} in der Form EPSG:27700 an.</translation>
    </message>
    <message>
      <source>'{it}' is ambiguous: it fits {ids}. {fix}</source>
      <translation>„{it}“ ist mehrdeutig: Es passt zu {ids}. {fix}</translation>
    </message>
    <message>
      <source>'{name}' is a label in several dimensions. Write '{dimension}={name}', say.</source>
      <translation>'{name}' kommt in mehreren Dimensionen vor. Schreiben Sie etwa '{dimension}={name}'.</translation>
    </message>
    <message>
      <source>'{verdict}' for record {record_id} cannot name a feature.</source>
      <translation>„{verdict}“ für den Datensatz {record_id} darf kein Objekt nennen.</translation>
    </message>
    <message>
      <source>'{verdict}' for record {record_id} names no feature.</source>
      <translation>„{verdict}“ für Datensatz {record_id} nennt kein Objekt.</translation>
    </message>
    <message>
      <source>'{verdict}' is not one of {verdicts}.</source>
      <translation>„{verdict}“ ist keiner der Werte {verdicts}.</translation>
    </message>
    <message>
      <source>'{what}' is not one of {tables}.</source>
      <translation>„{what}“ ist keiner der Werte {tables}.</translation>
    </message>
    <message>
      <source>(all)</source>
      <translation>(alle)</translation>
    </message>
    <message>
      <source>(automatic)</source>
      <translation>(automatisch)</translation>
    </message>
    <message>
      <source>(main tag)</source>
      <translation>(Haupt-Tag)</translation>
    </message>
    <message>
      <source>(no column)</source>
      <translation>(keine Spalte)</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>(keine)</translation>
    </message>
    <message>
      <source>, against {share} of the rest</source>
      <translation>, gegenüber {share} bei den übrigen</translation>
    </message>
    <message>
      <source>1. Set up</source>
      <translation>1. Einrichten</translation>
    </message>
    <message>
      <source>1:n is a record with several links, and n:1 a shared feature.</source>
      <translation>1:n ist ein Datensatz mit mehreren Verknüpfungen, n:1 ein geteiltes Objekt.</translation>
    </message>
    <message>
      <source>2. Sample and label</source>
      <translation>2. Stichprobe ziehen und bewerten</translation>
    </message>
    <message>
      <source>3. Results</source>
      <translation>3. Ergebnisse</translation>
    </message>
    <message>
      <source>; {count:,} unresolved</source>
      <translation>; {count:,} ungeklärt</translation>
    </message>
    <message>
      <source>A PDF can be written only while QGIS is running.</source>
      <translation>Ein PDF lässt sich nur schreiben, während QGIS läuft.</translation>
    </message>
    <message>
      <source>A PDF comes from the plugin in QGIS. Without QGIS, write the report as .html and print it from a browser.</source>
      <translation>Ein PDF erzeugt das Plugin in QGIS. Schreiben Sie den Bericht ohne QGIS als .html und drucken Sie ihn aus einem Browser.</translation>
    </message>
    <message>
      <source>A challenge is public. Each task has the record's id, location, reason and flags, and nothing else of it unless you pick it here.</source>
      <translation>Eine Challenge ist öffentlich. Jede Aufgabe enthält ID, Position, Grund und Markierungen des Datensatzes, und sonst nur, was Sie hier wählen.</translation>
    </message>
    <message>
      <source>A column of the OSM data</source>
      <translation>Eine Spalte der OSM-Daten</translation>
    </message>
    <message>
      <source>A column of the records</source>
      <translation>Eine Spalte der Datensätze</translation>
    </message>
    <message>
      <source>A column of the run</source>
      <translation>Eine Spalte des Laufs</translation>
    </message>
    <message>
      <source>A confusion matrix of your own layer needs no study.</source>
      <translation>Eine Konfusionsmatrix Ihres eigenen Layers braucht keine Studie.</translation>
    </message>
    <message>
      <source>A copy had a later labelling rule, which is now in force as version {version}. Read it; the earlier versions are kept.</source>
      <translation>Eine Kopie hatte eine neuere Bewertungsregel, die jetzt als Version {version} gilt. Lesen Sie sie; die früheren Versionen bleiben erhalten.</translation>
    </message>
    <message>
      <source>A copy to hand on. It holds every label, with its labeller and note.</source>
      <translation>Eine Kopie zum Weitergeben. Sie enthält jede Bewertung samt Name und Notiz.</translation>
    </message>
    <message>
      <source>A dashed line encloses a region's records.</source>
      <translation>Eine gestrichelte Linie umschließt die Datensätze einer Region.</translation>
    </message>
    <message>
      <source>A density of points, polygons or a raster, and no other, has a layer.</source>
      <translation>Eine Dichte aus Punkten, Polygonen oder einem Raster hat einen Layer, jede andere keinen.</translation>
    </message>
    <message>
      <source>A drawn region cannot go round a pole. Use a polygon layer for that.</source>
      <translation>Eine gezeichnete Region kann keinen Pol umschließen. Verwenden Sie dafür einen Polygonlayer.</translation>
    </message>
    <message>
      <source>A feature of this name is {distance} away: {key}, then Enter, lists it.</source>
      <translation>Ein Objekt dieses Namens liegt {distance} entfernt: {key}, dann Eingabe, listet es auf.</translation>
    </message>
    <message>
      <source>A flag goes with 'same', and is one of {flags}.</source>
      <translation>Eine Markierung gehört zu 'same' und ist eine von {flags}.</translation>
    </message>
    <message>
      <source>A floor is a share such as 0.95, not {floor:g}.</source>
      <translation>Eine Untergrenze ist ein Anteil wie 0.95, nicht {floor:g}.</translation>
    </message>
    <message>
      <source>A group of classes needs a name.</source>
      <translation>Eine Gruppe von Klassen braucht einen Namen.</translation>
    </message>
    <message>
      <source>A judgement takes {judgement:.1f} s and a search {search:.0f} s.</source>
      <translation>Eine Beurteilung dauert {judgement:.1f} s, eine Suche {search:.0f} s.</translation>
    </message>
    <message>
      <source>A label counts once all records before it in a sample's order are done.</source>
      <translation>Eine Bewertung zählt, sobald alle Datensätze vor ihr in der Reihenfolge einer Stichprobe erledigt sind.</translation>
    </message>
    <message>
      <source>A labeller may name a feature outside this extract, but is not offered one. Where such a counterpart went unnoticed, recall is overstated and duplicates are undercounted.</source>
      <translation>Wer bewertet, darf ein Objekt außerhalb dieses Auszugs nennen, bekommt aber keines angeboten. Blieb ein solches Gegenstück unbemerkt, ist der Recall zu hoch und die Zahl der Duplikate zu niedrig.</translation>
    </message>
    <message>
      <source>A link is a pair of a record and a feature. Precision is the share of the run's links that are right, and recall the share of the true links that it finds.</source>
      <translation>Eine Verknüpfung ist ein Paar aus Datensatz und Objekt. Die Präzision ist der Anteil der Verknüpfungen des Laufs, die richtig sind, und der Recall der Anteil der wahren Verknüpfungen, die er findet.</translation>
    </message>
    <message>
      <source>A made-up study with two runs and simulated labels</source>
      <translation>Eine erfundene Studie mit zwei Läufen und simulierten Bewertungen</translation>
    </message>
    <message>
      <source>A margin is a share such as 0.05 for 5 points, not {margin:g}.</source>
      <translation>Eine Fehlermarge ist ein Anteil wie 0,05 für 5 Punkte, nicht {margin:g}.</translation>
    </message>
    <message>
      <source>A number alone is not an OSM id. Write node/{n}, way/{n} or relation/{n}.</source>
      <translation>Eine Nummer allein ist keine OSM-ID. Schreiben Sie node/{n}, way/{n} oder relation/{n}.</translation>
    </message>
    <message>
      <source>A point layer</source>
      <translation>Punktlayer</translation>
    </message>
    <message>
      <source>A polygon layer's attribute</source>
      <translation>Attribut eines Polygonlayers</translation>
    </message>
    <message>
      <source>A promise is a share such as 0.95, not {share:g}.</source>
      <translation>Eine Zusage ist ein Anteil wie 0.95, nicht {share:g}.</translation>
    </message>
    <message>
      <source>A quick first look</source>
      <translation>Ein schneller erster Überblick</translation>
    </message>
    <message>
      <source>A raster, such as a population grid</source>
      <translation>Raster, etwa ein Bevölkerungsgitter</translation>
    </message>
    <message>
      <source>A record whose label the run has seen speaks for itself, and for no other.</source>
      <translation>Ein Datensatz, dessen Bewertung der Lauf gesehen hat, steht nur für sich selbst.</translation>
    </message>
    <message>
      <source>A record's ticket is the SHA-256 of SEED:RECORD_ID, and a draw takes the lowest tickets of each of its cells. Only the unbroken start of a draw's labelling order counts, so stopping early cannot bias the result.</source>
      <translation>Das Los eines Datensatzes ist der SHA-256 von SEED:RECORD_ID, und eine Ziehung nimmt aus jeder ihrer Zellen die niedrigsten Lose. Es zählt nur der lückenlose Anfang ihrer Reihenfolge, daher verzerrt ein früher Abbruch das Ergebnis nicht.</translation>
    </message>
    <message>
      <source>A region needs a name.</source>
      <translation>Eine Region braucht einen Namen.</translation>
    </message>
    <message>
      <source>A region needs at least three corners.</source>
      <translation>Eine Region braucht mindestens drei Stützpunkte.</translation>
    </message>
    <message>
      <source>A region's corners must be longitudes and latitudes on the globe.</source>
      <translation>Die Stützpunkte einer Region müssen Längen- und Breitengrade auf der Erde sein.</translation>
    </message>
    <message>
      <source>A regression is a drop of more than {allowed} that chance does not explain, or the loss of all proposals. Undecided means that the estimate may have dropped that far, or that a drop of {large} is not ruled out. Labelling more of the changed records settles it.</source>
      <translation>Eine Regression ist ein Rückgang um mehr als {allowed}, den der Zufall nicht erklärt, oder der Verlust aller Vorschläge. Unentschieden heißt, dass die Schätzung so weit gefallen sein kann oder ein Rückgang um {large} nicht ausgeschlossen ist. Das klärt sich, wenn mehr der geänderten Datensätze bewertet werden.</translation>
    </message>
    <message>
      <source>A right link, and a wrong or a missing one too</source>
      <translation>Eine richtige Verknüpfung, dazu eine falsche oder fehlende</translation>
    </message>
    <message>
      <source>A row number names another record once rows are added, removed or sorted, so runs must come from this very file, and labels cannot follow an update.</source>
      <translation>Eine Zeilennummer bezeichnet einen anderen Datensatz, sobald Zeilen hinzukommen, wegfallen oder sortiert werden. Läufe müssen daher aus genau dieser Datei stammen, und Urteile können einer Aktualisierung nicht folgen.</translation>
    </message>
    <message>
      <source>A run needs a name.</source>
      <translation>Ein Lauf braucht einen Namen.</translation>
    </message>
    <message>
      <source>A sample is drawn.</source>
      <translation>Eine Stichprobe ist gezogen.</translation>
    </message>
    <message>
      <source>A sample is for one of {purposes}; not '{purpose}'.</source>
      <translation>Der Zweck einer Stichprobe ist einer der Werte {purposes}, nicht „{purpose}“.</translation>
    </message>
    <message>
      <source>A score of at least {score} safely gives a {metric} of {target}.</source>
      <translation>Ein Score von mindestens {score} ergibt sicher {target} {metric}.</translation>
    </message>
    <message>
      <source>A score of at most {score} safely gives a {metric} of {target}.</source>
      <translation>Ein Score von höchstens {score} ergibt sicher {target} {metric}.</translation>
    </message>
    <message>
      <source>A sheet cannot hold {count:,} rows. Use .csv or .gpkg.</source>
      <translation>Ein Tabellenblatt fasst keine {count:,} Zeilen. Verwenden Sie .csv oder .gpkg.</translation>
    </message>
    <message>
      <source>A square that suits the data</source>
      <translation>Ein zu den Daten passendes Quadrat</translation>
    </message>
    <message>
      <source>A stratum with no safe threshold stays as it is.</source>
      <translation>Eine Schicht ohne sichere Schwelle bleibt, wie sie ist.</translation>
    </message>
    <message>
      <source>A study counts 'records' or 'links', not '{unit}'.</source>
      <translation>Eine Studie zählt 'records' oder 'links', nicht '{unit}'.</translation>
    </message>
    <message>
      <source>A target is a share below 1, such as 0.98, not {target:g}.</source>
      <translation>Ein Zielwert ist ein Anteil unter 1, etwa 0.98, nicht {target:g}.</translation>
    </message>
    <message>
      <source>A threshold for each stratum too</source>
      <translation>Auch eine Schwelle je Schicht</translation>
    </message>
    <message>
      <source>A threshold must be a finite number.</source>
      <translation>Eine Schwelle muss eine endliche Zahl sein.</translation>
    </message>
    <message>
      <source>A tighter threshold lowers precision by more than chance explains. Either the score is read the wrong way round, or the labels are inconsistent.</source>
      <translation>Eine strengere Schwelle senkt die Präzision stärker, als der Zufall erklärt. Entweder wird der Score verkehrt herum gelesen, oder die Bewertungen sind uneinheitlich.</translation>
    </message>
    <message>
      <source>A wider search would hold more than {limit:,} features, too many to look through. Look for the name instead.</source>
      <translation>Eine weitere Suche umfasste mehr als {limit:,} Objekte, zu viele zum Durchsehen. Suchen Sie stattdessen nach dem Namen.</translation>
    </message>
    <message>
      <source>A {kind} is not a path, a DataFrame or an Arrow table.</source>
      <translation>Ein Wert vom Typ {kind} ist weder ein Pfad noch ein DataFrame noch eine Arrow-Tabelle.</translation>
    </message>
    <message>
      <source>About ten minutes, for overall figures</source>
      <translation>Etwa zehn Minuten, für die Gesamtkennzahlen</translation>
    </message>
    <message>
      <source>About {count:,} more labels might find one.</source>
      <translation>Etwa {count:,} weitere Bewertungen könnten eine finden.</translation>
    </message>
    <message>
      <source>Accepts a run as the baseline. Every check then measures against it, so that small drops add up. It cannot be changed or removed until it is unpinned.</source>
      <translation>Nimmt einen Lauf als Referenz an. Jede Prüfung misst dann gegen ihn, damit sich kleine Rückgänge summieren. Er lässt sich weder ändern noch entfernen, solange er fixiert ist.</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Accuracy {figure}</source>
      <translation>Genauigkeit {figure}</translation>
    </message>
    <message>
      <source>Actual</source>
      <translation>Tatsächlich</translation>
    </message>
    <message>
      <source>Add a baseline run</source>
      <translation>Referenzlauf hinzufügen</translation>
    </message>
    <message>
      <source>Add a layer</source>
      <translation>Layer hinzufügen</translation>
    </message>
    <message>
      <source>Add a layer from a file</source>
      <translation>Layer aus einer Datei hinzufügen</translation>
    </message>
    <message>
      <source>Add a run</source>
      <translation>Lauf hinzufügen</translation>
    </message>
    <message>
      <source>Add a run on the Set up tab, and then draw a sample.</source>
      <translation>Fügen Sie unter Einrichten einen Lauf hinzu und ziehen Sie dann eine Stichprobe.</translation>
    </message>
    <message>
      <source>Add a run…</source>
      <translation>Hinzufügen…</translation>
    </message>
    <message>
      <source>Add another layer or file</source>
      <translation>Weiteren Layer oder weitere Datei hinzufügen</translation>
    </message>
    <message>
      <source>Add the run</source>
      <translation>Lauf hinzufügen</translation>
    </message>
    <message>
      <source>Added records that join the sample: {count:,}.</source>
      <translation>Neue Datensätze, die in die Stichprobe kommen: {count:,}.</translation>
    </message>
    <message>
      <source>Added {count:,} blind answers; {known}.</source>
      <translation>{count:,} blinde Antworten hinzugefügt; {known}.</translation>
    </message>
    <message>
      <source>Added {count:,} verdicts, of {total:,} in the file.</source>
      <translation>{count:,} Urteile hinzugefügt, von {total:,} in der Datei.</translation>
    </message>
    <message>
      <source>Added {count} blind answer; {known}.</source>
      <translation>{count} blinde Antwort hinzugefügt; {known}.</translation>
    </message>
    <message>
      <source>Added {count} verdict, of {total:,} in the file.</source>
      <translation>{count} Urteil hinzugefügt, von {total:,} in der Datei.</translation>
    </message>
    <message>
      <source>Adding the run</source>
      <translation>Lauf wird hinzugefügt</translation>
    </message>
    <message>
      <source>Adding the {count:,} unmatched records to OSM would create {duplicates}.</source>
      <translation>Würden die {count:,} Datensätze ohne Zuordnung in OSM ergänzt, ergäbe das {duplicates}.</translation>
    </message>
    <message>
      <source>Adding the {count} unmatched record to OSM would create {duplicates}.</source>
      <translation>Würde {count} Datensatz ohne Zuordnung in OSM ergänzt, ergäbe das {duplicates}.</translation>
    </message>
    <message>
      <source>Adds verdicts from a table of record_id, osm_id and verdict (same, different, none or unsure): all of them, or none if a row is bad. Importing a table again adds nothing. A table with no verdicts lists true pairs.</source>
      <translation>Fügt Urteile aus einer Tabelle mit record_id, osm_id und verdict (same, different, none oder unsure) hinzu: alle, oder keines, wenn eine Zeile fehlerhaft ist. Ein erneuter Import fügt nichts hinzu. Eine Tabelle ohne Urteile nennt wahre Paare.</translation>
    </message>
    <message>
      <source>After this draw, with what was drawn before</source>
      <translation>Nach dieser Ziehung, samt dem zuvor Gezogenen</translation>
    </message>
    <message>
      <source>Against run {run}, the check {outcome} {places}.</source>
      <translation>Die Prüfung gegen den Lauf {run} {outcome}, und zwar {places}.</translation>
    </message>
    <message>
      <source>Against run {run}, the check {outcome}.</source>
      <translation>Die Prüfung gegen den Lauf {run} {outcome}.</translation>
    </message>
    <message>
      <source>Against run {run}, the check {outcome}: the two propose the same for every record.</source>
      <translation>Die Prüfung gegen den Lauf {run} {outcome}: Beide schlagen für jeden Datensatz dasselbe vor.</translation>
    </message>
    <message>
      <source>Against the pinned run '{run}': {result}{where}.</source>
      <translation>Gegenüber dem fixierten Lauf '{run}': {result}{where}.</translation>
    </message>
    <message>
      <source>Against the threshold, with 95% intervals</source>
      <translation>Nach Schwelle, mit 95%-Intervallen</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Übereinstimmung</translation>
    </message>
    <message>
      <source>Agreement…</source>
      <translation>Übereinstimmung…</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>All OSM features with their claims…</source>
      <translation>Alle OSM-Objekte mit ihren Zuordnungen…</translation>
    </message>
    <message>
      <source>All classes…</source>
      <translation>Alle Klassen…</translation>
    </message>
    <message>
      <source>All labelled records</source>
      <translation>Alle bewerteten Datensätze</translation>
    </message>
    <message>
      <source>All records</source>
      <translation>Alle Datensätze</translation>
    </message>
    <message>
      <source>All records in the stratum</source>
      <translation>Alle Datensätze der Schicht</translation>
    </message>
    <message>
      <source>All records of that slice</source>
      <translation>Alle Datensätze dieser Teilmenge</translation>
    </message>
    <message>
      <source>All records of this slice, labelled or not</source>
      <translation>Alle Datensätze dieser Teilmenge, bewertet oder nicht</translation>
    </message>
    <message>
      <source>All records with their strata…</source>
      <translation>Alle Datensätze mit ihren Schichten…</translation>
    </message>
    <message>
      <source>All work</source>
      <translation>Aufwand</translation>
    </message>
    <message>
      <source>All {count:,}</source>
      <translation>Alle {count:,}</translation>
    </message>
    <message>
      <source>Also proposed for: {names}</source>
      <translation>Auch vorgeschlagen für: {names}</translation>
    </message>
    <message>
      <source>Always review</source>
      <translation>Immer prüfen</translation>
    </message>
    <message>
      <source>An answer may take {likely:,} labels: {flawless:,} with no error, {most:,} at most.</source>
      <translation>Eine Antwort braucht etwa {likely:,} Bewertungen: ohne Fehler {flawless:,}, höchstens {most:,}.</translation>
    </message>
    <message>
      <source>An estimated {share}</source>
      <translation>Geschätzt {share}</translation>
    </message>
    <message>
      <source>An open record is unsure, or awaits a judgement. Precision and recall count it as wrong, and the intervals allow for its being right.</source>
      <translation>Ein offener Datensatz ist unsicher oder wartet auf ein Urteil. Präzision und Recall zählen ihn als falsch, und die Intervalle lassen zu, dass er richtig ist.</translation>
    </message>
    <message>
      <source>An unexpected error stopped the work: {error}</source>
      <translation>Ein unerwarteter Fehler hat die Arbeit abgebrochen: {error}</translation>
    </message>
    <message>
      <source>Another feature lies nearer the record</source>
      <translation>Ein anderes Objekt liegt näher am Datensatz</translation>
    </message>
    <message>
      <source>Another program has just changed the study. Try again.</source>
      <translation>Ein anderes Programm hat die Studie soeben geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Another proposal: the same?</source>
      <translation>Weiterer Vorschlag: dasselbe?</translation>
    </message>
    <message>
      <source>Another record lies nearer the feature</source>
      <translation>Ein anderer Datensatz liegt näher am Objekt</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Antwort</translation>
    </message>
    <message>
      <source>Answered</source>
      <translation>Antworten</translation>
    </message>
    <message>
      <source>Answered. Answer again to correct it.</source>
      <translation>Beantwortet. Neu antworten korrigiert.</translation>
    </message>
    <message>
      <source>Answers can still be revisited.</source>
      <translation>Antworten lassen sich weiterhin ändern.</translation>
    </message>
    <message>
      <source>Answers signed '{name}' contradict each other. If two people share that name, give each their own: under one name, a later answer is taken for a correction.</source>
      <translation>Antworten unter dem Namen „{name}“ widersprechen einander. Teilen sich zwei Personen diesen Namen, geben Sie jeder einen eigenen: Unter einem Namen gilt eine spätere Antwort als Korrektur.</translation>
    </message>
    <message>
      <source>Appendix: every stratum</source>
      <translation>Anhang: alle Schichten</translation>
    </message>
    <message>
      <source>Apply each stratum's, as a new run with this name</source>
      <translation>Die der Schichten anwenden, als neuer Lauf mit diesem Namen</translation>
    </message>
    <message>
      <source>Apply these, as a new run</source>
      <translation>Diese als neuen Lauf anwenden</translation>
    </message>
    <message>
      <source>Apply to the run</source>
      <translation>Auf den Lauf anwenden</translation>
    </message>
    <message>
      <source>Are all links right and complete?</source>
      <translation>Alles richtig und vollständig?</translation>
    </message>
    <message>
      <source>Are all these missing from OSM?</source>
      <translation>Fehlen alle diese in OSM?</translation>
    </message>
    <message>
      <source>Are its links right and complete?</source>
      <translation>Richtig und vollständig verknüpft?</translation>
    </message>
    <message>
      <source>Are the marked links right?</source>
      <translation>Sind die markierten richtig?</translation>
    </message>
    <message>
      <source>Are these the same?</source>
      <translation>Ist das dasselbe?</translation>
    </message>
    <message>
      <source>As the data says</source>
      <translation>Wie in den Daten angegeben</translation>
    </message>
    <message>
      <source>As the run has them: 1:n is a record with several links, n:1 a record whose feature is linked to others too, and n:m is both.</source>
      <translation>So wie sie im Lauf stehen: 1:n ist ein Datensatz mit mehreren Verknüpfungen, n:1 einer, dessen Objekt auch mit anderen verknüpft ist, und n:m beides.</translation>
    </message>
    <message>
      <source>Asks</source>
      <translation>Verlangt</translation>
    </message>
    <message>
      <source>At other thresholds</source>
      <translation>Bei anderen Schwellen</translation>
    </message>
    <message>
      <source>At present</source>
      <translation>Derzeit</translation>
    </message>
    <message>
      <source>Attribute</source>
      <translation>Attribut</translation>
    </message>
    <message>
      <source>Automatic; or type numbers, such as 10 100</source>
      <translation>Automatisch; oder Zahlen wie 10 100</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Back to the queue</source>
      <translation>Zur Warteschlange</translation>
    </message>
    <message>
      <source>Back to {score}</source>
      <translation>Zurück zu {score}</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Kanal</translation>
    </message>
    <message>
      <source>Band names</source>
      <translation>Namen der Stufen</translation>
    </message>
    <message>
      <source>Base layer: {name}</source>
      <translation>Hintergrundlayer: {name}</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <source>Baseline proposed</source>
      <translation>Vorschlag der Referenz</translation>
    </message>
    <message>
      <source>Baseline run</source>
      <translation>Referenzlauf</translation>
    </message>
    <message>
      <source>Baseline run (the pinned one if empty)</source>
      <translation>Referenzlauf (wenn leer, der fixierte)</translation>
    </message>
    <message>
      <source>Basemap</source>
      <translation>Hintergrundkarte</translation>
    </message>
    <message>
      <source>Below is this run minus the baseline in percentage points, with {level} intervals, measured on the same records. Above zero is better.</source>
      <translation>Unten steht dieser Lauf minus die Referenz in Prozentpunkten, mit {level}-Intervallen, gemessen an denselben Datensätzen. Über null ist besser.</translation>
    </message>
    <message>
      <source>Below, precision, recall and F1 are weighted, and the four counts are raw.</source>
      <translation>Unten sind Präzision, Recall und F1 gewichtet, die vier Anzahlen nicht.</translation>
    </message>
    <message>
      <source>Best of {count} within {radius}:</source>
      <translation>Bestes von {count} in {radius}:</translation>
    </message>
    <message>
      <source>Best other within {radius}:</source>
      <translation>Bestes andere in {radius}:</translation>
    </message>
    <message>
      <source>Best possible recall</source>
      <translation>Bestmöglicher Recall</translation>
    </message>
    <message>
      <source>Beta must be above 0, not {beta:g}.</source>
      <translation>Beta muss über 0 liegen, nicht bei {beta:g}.</translation>
    </message>
    <message>
      <source>Beta, for F-beta</source>
      <translation>Beta, für F-Beta</translation>
    </message>
    <message>
      <source>Blind</source>
      <translation>Blind</translation>
    </message>
    <message>
      <source>Blind second pass</source>
      <translation>Blinder zweiter Durchgang</translation>
    </message>
    <message>
      <source>Blind second pass…</source>
      <translation>Blinder zweiter Durchgang…</translation>
    </message>
    <message>
      <source>Brackets hold {level} confidence intervals, which allow for the luck of the draw but not for mistakes in labelling.</source>
      <translation>In Klammern stehen {level}-Konfidenzintervalle. Sie berücksichtigen den Zufall der Ziehung, aber keine Fehler beim Bewerten.</translation>
    </message>
    <message>
      <source>Break the scores down</source>
      <translation>Kennzahlen aufschlüsseln</translation>
    </message>
    <message>
      <source>Breaks</source>
      <translation>Grenzen</translation>
    </message>
    <message>
      <source>Bring OSM XML to keep sites, ways that lack nodes, and outlines of multipolygons.</source>
      <translation>Verwenden Sie OSM-XML, um Site-Relationen, Wege ohne Knoten und Umrisse von Multipolygonen zu behalten.</translation>
    </message>
    <message>
      <source>Broken</source>
      <translation>Verschlechtert</translation>
    </message>
    <message>
      <source>Broken since {run}</source>
      <translation>Schlechter seit {run}</translation>
    </message>
    <message>
      <source>Browse to a file</source>
      <translation>Datei suchen</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>Gebäude</translation>
    </message>
    <message>
      <source>By class</source>
      <translation>Nach Klasse</translation>
    </message>
    <message>
      <source>By density</source>
      <translation>Nach Dichte</translation>
    </message>
    <message>
      <source>By kind of match</source>
      <translation>Nach Art der Zuordnung</translation>
    </message>
    <message>
      <source>By length or area</source>
      <translation>Nach Länge oder Fläche</translation>
    </message>
    <message>
      <source>By link, every pair of a record and a feature counts. By record, only each record's best link does.</source>
      <translation>Nach Verknüpfungen zählt jedes Paar aus Datensatz und Objekt. Nach Datensätzen zählt nur die beste Verknüpfung jedes Datensatzes.</translation>
    </message>
    <message>
      <source>By record</source>
      <translation>Nach Datensätzen</translation>
    </message>
    <message>
      <source>By record, only each record's best link is scored. By link, every row that passes the threshold is, which is the default for lines and polygons. Every label is kept.</source>
      <translation>Nach Datensätzen wird nur die beste Verknüpfung jedes Datensatzes bewertet. Nach Verknüpfungen zählt jede Zeile, die die Schwelle erreicht; das ist die Vorgabe für Linien und Polygone. Alle Bewertungen bleiben erhalten.</translation>
    </message>
    <message>
      <source>By record, with only each one's best link, {figures}.</source>
      <translation>Nach Datensätzen, mit jeweils nur der besten Verknüpfung, ergibt sich {figures}.</translation>
    </message>
    <message>
      <source>By size, each record weighs its length or area, shared equally among its links.</source>
      <translation>Nach Größe zählt jeder Datensatz mit seiner Länge oder Fläche, gleichmäßig verteilt auf seine Verknüpfungen.</translation>
    </message>
    <message>
      <source>By stratum</source>
      <translation>Nach Schicht</translation>
    </message>
    <message>
      <source>By the polygon that a record lies in</source>
      <translation>Nach dem Polygon, in dem ein Datensatz liegt</translation>
    </message>
    <message>
      <source>By the regions drawn in the dock</source>
      <translation>Nach den im Bedienfeld gezeichneten Regionen</translation>
    </message>
    <message>
      <source>By these regions</source>
      <translation>Nach diesen Regionen</translation>
    </message>
    <message>
      <source>By this column of the records</source>
      <translation>Nach dieser Spalte der Datensätze</translation>
    </message>
    <message>
      <source>By whether a record has a name</source>
      <translation>Danach, ob ein Datensatz einen Namen hat</translation>
    </message>
    <message>
      <source>By {dimension}</source>
      <translation>Nach {dimension}</translation>
    </message>
    <message>
      <source>By {name}</source>
      <translation>Nach {name}</translation>
    </message>
    <message>
      <source>By: {name}</source>
      <translation>Nach: {name}</translation>
    </message>
    <message>
      <source>CRS</source>
      <translation>KBS</translation>
    </message>
    <message>
      <source>CRS of the OSM data</source>
      <translation>KBS der OSM-Daten</translation>
    </message>
    <message>
      <source>CRS of the records</source>
      <translation>KBS der Datensätze</translation>
    </message>
    <message>
      <source>Calibrate a threshold</source>
      <translation>Schwelle kalibrieren</translation>
    </message>
    <message>
      <source>Can you decide now?</source>
      <translation>Können Sie jetzt entscheiden?</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cancelled; nothing was changed.</source>
      <translation>Abgebrochen; nichts wurde geändert.</translation>
    </message>
    <message>
      <source>Cancelling…</source>
      <translation>Wird abgebrochen…</translation>
    </message>
    <message>
      <source>Candidate radius</source>
      <translation>Suchradius für Kandidaten</translation>
    </message>
    <message>
      <source>Candidates</source>
      <translation>Kandidaten</translation>
    </message>
    <message>
      <source>Candidates ranked: {count:,}</source>
      <translation>Gereihte Kandidaten: {count:,}</translation>
    </message>
    <message>
      <source>Carrying over run '{name}'</source>
      <translation>Lauf „{name}“ wird übernommen</translation>
    </message>
    <message>
      <source>Carrying over the sample</source>
      <translation>Stichprobe wird übernommen</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>Challenge</translation>
    </message>
    <message>
      <source>Change in precision</source>
      <translation>Änderung der Präzision</translation>
    </message>
    <message>
      <source>Change in recall</source>
      <translation>Änderung des Recalls</translation>
    </message>
    <message>
      <source>Change the study</source>
      <translation>Studie ändern</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>Geändert</translation>
    </message>
    <message>
      <source>Changes by stratum</source>
      <translation>Änderungen nach Schicht</translation>
    </message>
    <message>
      <source>Changing the threshold</source>
      <translation>Schwelle wird geändert</translation>
    </message>
    <message>
      <source>Changing what is counted</source>
      <translation>Zählweise wird geändert</translation>
    </message>
    <message>
      <source>Check every run against this one, so that small drops add up</source>
      <translation>Jeden Lauf gegen diesen prüfen, damit sich kleine Rückgänge summieren</translation>
    </message>
    <message>
      <source>Check for regressions</source>
      <translation>Auf Regressionen prüfen</translation>
    </message>
    <message>
      <source>Check that the extract covers the records, and the coordinate system ({@crs}).</source>
      <translation>Prüfen Sie, ob der Auszug die Datensätze abdeckt, und prüfen Sie das Koordinatensystem ({@crs}).</translation>
    </message>
    <message>
      <source>Checking that tightening helps</source>
      <translation>Nutzen strengerer Schwellen wird geprüft</translation>
    </message>
    <message>
      <source>Checking the labels</source>
      <translation>Bewertungen werden geprüft</translation>
    </message>
    <message>
      <source>Choose a layer, its column of true classes, and the one to check.</source>
      <translation>Wählen Sie einen Layer, seine Spalte der wahren Klassen und die zu prüfende.</translation>
    </message>
    <message>
      <source>Choose a layer, or browse…</source>
      <translation>Layer wählen oder durchsuchen…</translation>
    </message>
    <message>
      <source>Choose either or both. Every label is kept, and only those that the change puts in doubt are asked again. The study now uses {records} and {osm}.</source>
      <translation>Wählen Sie eines oder beides. Alle Bewertungen bleiben erhalten; erneut gefragt wird nur, wo die Änderung Zweifel weckt. Die Studie verwendet derzeit {records} und {osm}.</translation>
    </message>
    <message>
      <source>Choose newer records, newer OSM data or both.</source>
      <translation>Wählen Sie neuere Datensätze, neuere OSM-Daten oder beides.</translation>
    </message>
    <message>
      <source>Choose the OSM data around the records.</source>
      <translation>Wählen Sie die OSM-Daten rund um die Datensätze.</translation>
    </message>
    <message>
      <source>Choose the matcher's output.</source>
      <translation>Wählen Sie die Ausgabe des Matchers.</translation>
    </message>
    <message>
      <source>Choose the matcher's output. The labels so far count for it.</source>
      <translation>Wählen Sie die Ausgabe des Matchers. Die bisherigen Bewertungen zählen für sie.</translation>
    </message>
    <message>
      <source>Choose the records: the data that you match to OSM.</source>
      <translation>Wählen Sie die Datensätze: die Daten, die Sie OSM zuordnen.</translation>
    </message>
    <message>
      <source>Choose where the study goes</source>
      <translation>Speicherort der Studie wählen</translation>
    </message>
    <message>
      <source>Chosen record</source>
      <translation>Gewählter Datensatz</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <source>Class column</source>
      <translation>Klassenspalte</translation>
    </message>
    <message>
      <source>Class from</source>
      <translation>Klasse aus</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Klassen</translation>
    </message>
    <message>
      <source>Clear marks and finds, or return to the queue</source>
      <translation>Markierungen und Funde löschen oder zur Warteschlange zurück</translation>
    </message>
    <message>
      <source>Click a box and press the new key. The digits 1 to 9 pick a candidate.</source>
      <translation>Klicken Sie in ein Feld und drücken Sie die neue Taste. Die Ziffern 1 bis 9 wählen einen Kandidaten.</translation>
    </message>
    <message>
      <source>Click a stratum to see it on the map</source>
      <translation>Ein Klick auf eine Schicht zeigt sie auf der Karte</translation>
    </message>
    <message>
      <source>Click each corner, then right-click. Backspace takes one back.</source>
      <translation>Jeden Stützpunkt klicken, dann Rechtsklick. Die Rücktaste nimmt einen zurück.</translation>
    </message>
    <message>
      <source>Click to mark; {key} marks all on it</source>
      <translation>Klick markiert; {key} alle darauf</translation>
    </message>
    <message>
      <source>Close QGIS, open the OSGeo4W Shell from the Start menu and run:</source>
      <translation>Schließen Sie QGIS, öffnen Sie die OSGeo4W Shell im Startmenü und führen Sie aus:</translation>
    </message>
    <message>
      <source>Close the list</source>
      <translation>Liste schließen</translation>
    </message>
    <message>
      <source>Close the study</source>
      <translation>Studie schließen</translation>
    </message>
    <message>
      <source>Colleagues</source>
      <translation>Team</translation>
    </message>
    <message>
      <source>Colour the map by</source>
      <translation>Karte einfärben nach</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Spalte</translation>
    </message>
    <message>
      <source>Column '{column}' holds the records' ids or locations, so it cannot be left out.</source>
      <translation>Die Spalte '{column}' enthält die IDs oder die Lage der Datensätze und kann daher nicht weggelassen werden.</translation>
    </message>
    <message>
      <source>Column '{column}' must hold numbers, not {values}.</source>
      <translation>Spalte „{column}“ muss Zahlen enthalten, nicht {values}.</translation>
    </message>
    <message>
      <source>Column of predicted classes</source>
      <translation>Spalte der vorhergesagten Klassen</translation>
    </message>
    <message>
      <source>Column of true classes</source>
      <translation>Spalte der wahren Klassen</translation>
    </message>
    <message>
      <source>Column to slice by, in place of a search</source>
      <translation>Spalte zum Aufteilen, statt einer Suche</translation>
    </message>
    <message>
      <source>Column with latitude, longitude</source>
      <translation>Spalte mit Breite, Länge</translation>
    </message>
    <message>
      <source>Columns of the records</source>
      <translation>Spalten der Datensätze</translation>
    </message>
    <message>
      <source>Columns that the study still holds</source>
      <translation>Spalten, die die Studie noch enthält</translation>
    </message>
    <message>
      <source>Columns to leave out</source>
      <translation>Wegzulassende Spalten</translation>
    </message>
    <message>
      <source>Columns to leave out, separated by ;</source>
      <translation>Wegzulassende Spalten, getrennt durch ;</translation>
    </message>
    <message>
      <source>Columns to publish</source>
      <translation>Zu veröffentlichende Spalten</translation>
    </message>
    <message>
      <source>Columns to publish, separated by ;</source>
      <translation>Zu veröffentlichende Spalten, getrennt durch ;</translation>
    </message>
    <message>
      <source>Columns, separated by ;</source>
      <translation>Spalten, getrennt durch ;</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleich</translation>
    </message>
    <message>
      <source>Compare any two columns…</source>
      <translation>Zwei Spalten vergleichen…</translation>
    </message>
    <message>
      <source>Compare the next candidate</source>
      <translation>Nächsten Kandidaten vergleichen</translation>
    </message>
    <message>
      <source>Compare the previous candidate</source>
      <translation>Vorigen Kandidaten vergleichen</translation>
    </message>
    <message>
      <source>Compare with run {run}</source>
      <translation>Mit Lauf {run} vergleichen</translation>
    </message>
    <message>
      <source>Compared '{predicted}' with '{actual}' in {count:,} rows.</source>
      <translation>„{predicted}“ wurde in {count:,} Zeilen mit „{actual}“ verglichen.</translation>
    </message>
    <message>
      <source>Compared '{predicted}' with '{actual}' in {count} row.</source>
      <translation>„{predicted}“ wurde in {count} Zeile mit „{actual}“ verglichen.</translation>
    </message>
    <message>
      <source>Compared with run {run}</source>
      <translation>Vergleich mit dem Lauf {run}</translation>
    </message>
    <message>
      <source>Compares a run with a baseline, for precision and recall, overall and in every stratum. The result is pass, regression or undecided; differences are the run minus the baseline. Failing stops a model and makes qgis_process exit with an error, after the files are written. To fail on undecided is to fail on a regression too.</source>
      <translation>Vergleicht einen Lauf mit einem Referenzlauf nach Präzision und Recall, insgesamt und in jeder Schicht. Das Ergebnis ist pass, regression oder undecided; Differenzen sind Lauf minus Referenz. Ein Fehlschlag stoppt ein Modell und beendet qgis_process mit einem Fehler, nachdem die Dateien geschrieben sind. Ein Fehlschlag bei undecided schließt den bei regression ein.</translation>
    </message>
    <message>
      <source>Compares two columns of any layer or table, and needs no study. The matrix has a row for each pair of classes that occurs.</source>
      <translation>Vergleicht zwei Spalten eines beliebigen Layers oder einer Tabelle und braucht keine Studie. Die Matrix hat eine Zeile für jedes vorkommende Klassenpaar.</translation>
    </message>
    <message>
      <source>Comparing it with the baseline</source>
      <translation>Lauf wird mit der Referenz verglichen</translation>
    </message>
    <message>
      <source>Comparing needs a second run. Add one under Set up: it is scored from the labels that you have, and only its new proposals are left to judge.</source>
      <translation>Zum Vergleichen fehlt ein zweiter Lauf. Fügen Sie unter Einrichten einen hinzu: Er wird mit Ihren Bewertungen ausgewertet, und nur seine neuen Vorschläge sind noch zu beurteilen.</translation>
    </message>
    <message>
      <source>Comparing the classes</source>
      <translation>Klassen werden verglichen</translation>
    </message>
    <message>
      <source>Complete it from the OSM tag</source>
      <translation>Aus dem OSM-Tag ergänzen</translation>
    </message>
    <message>
      <source>Confidence of the intervals</source>
      <translation>Konfidenzniveau der Intervalle</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Bestätigen</translation>
    </message>
    <message>
      <source>Confirm a screen of easy records</source>
      <translation>Eine Seite leichter Datensätze bestätigen</translation>
    </message>
    <message>
      <source>Confirm {kept} of {total} ({key})</source>
      <translation>{kept} von {total} bestätigen ({key})</translation>
    </message>
    <message>
      <source>Conflation QA needs Python libraries that in this QGIS are missing, too old or broken: {libraries}.</source>
      <translation>Conflation QA braucht Python-Bibliotheken, die in diesem QGIS fehlen, zu alt oder defekt sind: {libraries}.</translation>
    </message>
    <message>
      <source>Conflation QA: the manual</source>
      <translation>Conflation QA: das Handbuch</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>Confusion matrix of two columns</source>
      <translation>Konfusionsmatrix zweier Spalten</translation>
    </message>
    <message>
      <source>Contains data © OpenStreetMap contributors, available under the Open Database License:</source>
      <translation>Enthält Daten © OpenStreetMap-Mitwirkende, verfügbar unter der Open Database License:</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <source>Copies</source>
      <translation>Kopien</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopie</translation>
    </message>
    <message>
      <source>Copy a study</source>
      <translation>Studie kopieren</translation>
    </message>
    <message>
      <source>Copy the command</source>
      <translation>Befehl kopieren</translation>
    </message>
    <message>
      <source>Copy the summary as Markdown</source>
      <translation>Zusammenfassung als Markdown kopieren</translation>
    </message>
    <message>
      <source>Copy the summary as wiki text</source>
      <translation>Zusammenfassung als Wikitext kopieren</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Zählen</translation>
    </message>
    <message>
      <source>Count records or links</source>
      <translation>Datensätze oder Verknüpfungen zählen</translation>
    </message>
    <message>
      <source>Counted</source>
      <translation>Gezählt</translation>
    </message>
    <message>
      <source>Counted in</source>
      <translation>Gezählt in</translation>
    </message>
    <message>
      <source>Counterpart or proposal: {name}</source>
      <translation>Gegenstück oder Vorschlag: {name}</translation>
    </message>
    <message>
      <source>Counterpart: {actual}; proposed: {predicted}</source>
      <translation>Gegenstück: {actual}; vorgeschlagen: {predicted}</translation>
    </message>
    <message>
      <source>Counterpart: {ids}</source>
      <translation>Gegenstück: {ids}</translation>
    </message>
    <message>
      <source>Counting the outcomes</source>
      <translation>Befunde werden gezählt</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>Zählen…</translation>
    </message>
    <message>
      <source>Counts are of labels; percentages are weighted.</source>
      <translation>Anzahlen zählen Bewertungen; Prozente sind gewichtet.</translation>
    </message>
    <message>
      <source>Create a study</source>
      <translation>Studie anlegen</translation>
    </message>
    <message>
      <source>Create the study</source>
      <translation>Studie anlegen</translation>
    </message>
    <message>
      <source>Creating the study</source>
      <translation>Studie wird angelegt</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Decide</source>
      <translation>Entscheiden</translation>
    </message>
    <message>
      <source>Decide on every record</source>
      <translation>Über jeden Datensatz entscheiden</translation>
    </message>
    <message>
      <source>Decide on run '{name}' first, so that it has a review pile.</source>
      <translation>Entscheiden Sie zuerst über den Lauf „{name}“, damit er einen Prüfstapel hat.</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Entscheidung</translation>
    </message>
    <message>
      <source>Decision column</source>
      <translation>Spalte der Entscheidung</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete the region</source>
      <translation>Region löschen</translation>
    </message>
    <message>
      <source>Delete {name}? All labels stay.</source>
      <translation>{name} löschen? Alle Bewertungen bleiben.</translation>
    </message>
    <message>
      <source>Demo map</source>
      <translation>Demokarte</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>Dichte</translation>
    </message>
    <message>
      <source>Density ({unit}) is {spans}.</source>
      <translation>Dichte ({unit}): {spans}.</translation>
    </message>
    <message>
      <source>Density bands</source>
      <translation>Dichtestufen</translation>
    </message>
    <message>
      <source>Density breaks must be numbers in rising order, such as 10 and 100.</source>
      <translation>Dichtegrenzen müssen aufsteigende Zahlen sein, etwa 10 und 100.</translation>
    </message>
    <message>
      <source>Density breaks, separated by spaces</source>
      <translation>Dichtegrenzen, durch Leerzeichen getrennt</translation>
    </message>
    <message>
      <source>Density from a raster</source>
      <translation>Dichte aus einem Raster</translation>
    </message>
    <message>
      <source>Density from points or polygons</source>
      <translation>Dichte aus Punkten oder Polygonen</translation>
    </message>
    <message>
      <source>Density is of records, features, points, polygons or a raster.</source>
      <translation>Eine Dichte stammt aus Datensätzen, Objekten, Punkten, Polygonen oder einem Raster.</translation>
    </message>
    <message>
      <source>Density of</source>
      <translation>Dichte aus</translation>
    </message>
    <message>
      <source>Density of the OSM features</source>
      <translation>Dichte der OSM-Objekte</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>Verfahren</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <source>Diagnose errors</source>
      <translation>Fehler untersuchen</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>Differenzen</translation>
    </message>
    <message>
      <source>Different</source>
      <translation>Anders</translation>
    </message>
    <message>
      <source>Disagreements settled: {settled:,}. Left: {left:,}.</source>
      <translation>Geklärte Widersprüche: {settled:,}. Verbleibend: {left:,}.</translation>
    </message>
    <message>
      <source>Disagreements to settle: {count:,}. Until then they count as unsure.</source>
      <translation>Zu klärende Widersprüche: {count:,}. Bis dahin zählen sie als unsicher.</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Distance in metres</source>
      <translation>Abstand in Metern</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Erledigt</translation>
    </message>
    <message>
      <source>Drag corners or midpoints. Right-click a corner to remove it.</source>
      <translation>Stützpunkte oder Mitten ziehen. Rechtsklick entfernt einen Stützpunkt.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Draw a sample</source>
      <translation>Stichprobe ziehen</translation>
    </message>
    <message>
      <source>Draw a sample first.</source>
      <translation>Ziehen Sie zuerst eine Stichprobe.</translation>
    </message>
    <message>
      <source>Draw {count:,}</source>
      <translation>{count:,} ziehen</translation>
    </message>
    <message>
      <source>Drawing the next round</source>
      <translation>Nächste Runde wird gezogen</translation>
    </message>
    <message>
      <source>Drawing the sample</source>
      <translation>Stichprobe wird gezogen</translation>
    </message>
    <message>
      <source>Drawing tickets</source>
      <translation>Lose werden gezogen</translation>
    </message>
    <message>
      <source>Drawn</source>
      <translation>Gezogen</translation>
    </message>
    <message>
      <source>Drawn from all records</source>
      <translation>Aus allen Datensätzen gezogen</translation>
    </message>
    <message>
      <source>Draws</source>
      <translation>Ziehungen</translation>
    </message>
    <message>
      <source>Draws a seeded sample for a run, or tops one up. Every label is kept. Give one of a size for each stratum's sample to reach, a margin, a time or a target; with none, it is a first look. Run it again with the same margin or target to see how far you are.</source>
      <translation>Zieht mit der Zufallssaat eine Stichprobe für einen Lauf oder stockt sie auf. Jede Bewertung bleibt erhalten. Geben Sie einen Umfang je Schicht, eine Fehlermarge, eine Zeit oder einen Zielwert an; ohne Angabe entsteht ein erster Überblick. Ein erneuter Aufruf mit derselben Fehlermarge oder demselben Zielwert zeigt den Stand.</translation>
    </message>
    <message>
      <source>Drew the only changed record.</source>
      <translation>Der einzige geänderte Datensatz wurde gezogen.</translation>
    </message>
    <message>
      <source>Drew {count:,} records, making {total:,}.</source>
      <translation>{count:,} Datensätze gezogen, insgesamt sind es {total:,}.</translation>
    </message>
    <message>
      <source>Drew {count:,} records.</source>
      <translation>{count:,} Datensätze gezogen.</translation>
    </message>
    <message>
      <source>Drew {count} record, making {total:,}.</source>
      <translation>{count} Datensatz gezogen, insgesamt sind es {total:,}.</translation>
    </message>
    <message>
      <source>Drew {count} record.</source>
      <translation>{count} Datensatz gezogen.</translation>
    </message>
    <message>
      <source>Drew {drawn:,} of the {count:,} changed records, in {strata}.</source>
      <translation>{drawn:,} der {count:,} geänderten Datensätze gezogen, in {strata}.</translation>
    </message>
    <message>
      <source>Drop columns</source>
      <translation>Spalten löschen</translation>
    </message>
    <message>
      <source>Drop that is allowed</source>
      <translation>Erlaubter Rückgang</translation>
    </message>
    <message>
      <source>Drop that is allowed in precision alone</source>
      <translation>Erlaubter Rückgang nur der Präzision</translation>
    </message>
    <message>
      <source>Drop that is allowed in recall alone</source>
      <translation>Erlaubter Rückgang nur des Recalls</translation>
    </message>
    <message>
      <source>Drop the threshold of the replaced run</source>
      <translation>Schwelle des ersetzten Laufs verwerfen</translation>
    </message>
    <message>
      <source>Drop this answer</source>
      <translation>Antwort verwerfen</translation>
    </message>
    <message>
      <source>Duplicates</source>
      <translation>Duplikate</translation>
    </message>
    <message>
      <source>Duplicates if the unmatched records were added</source>
      <translation>Duplikate beim Hinzufügen der nicht zugeordneten Datensätze</translation>
    </message>
    <message>
      <source>Duplicates now</source>
      <translation>Duplikate jetzt</translation>
    </message>
    <message>
      <source>Each estimate is followed by its {level} interval and its raw counts, right out of labelled. Where they are plotted, the dot is the estimate, the bar the interval and the tick the overall figure.</source>
      <translation>Auf jede Schätzung folgen ihr {level}-Intervall und die Rohzahlen, richtige von bewerteten. In der Grafik ist der Punkt die Schätzung, der Balken das Intervall und der Strich der Gesamtwert.</translation>
    </message>
    <message>
      <source>Each person gets a copy of the study that asks only their share of the queue. Merge the copies into this study whenever you like. A copy holds every label, with its labeller and note.</source>
      <translation>Jede Person erhält eine Kopie der Studie, die nur ihren Anteil der Warteschlange abfragt. Die Kopien können Sie jederzeit mit dieser Studie zusammenführen. Eine Kopie enthält jede Bewertung samt Name und Notiz.</translation>
    </message>
    <message>
      <source>Each record weighs its size, of {size} in all.</source>
      <translation>Jeder Datensatz zählt mit seiner Größe, zusammen {size}.</translation>
    </message>
    <message>
      <source>Each stratum to within</source>
      <translation>Fehlermarge je Schicht</translation>
    </message>
    <message>
      <source>Each stratum's sample reaches</source>
      <translation>Stichprobe je Schicht</translation>
    </message>
    <message>
      <source>Each tag of {file} is a column here. Name those to leave out.</source>
      <translation>Jeder Tag von {file} ist hier eine Spalte. Geben Sie an, welche wegfallen.</translation>
    </message>
    <message>
      <source>Each {level} interval holds for one threshold, not for the best of many: to choose a threshold, calibrate. A proposal that nobody has judged counts as wrong, and one that the sample does not reach is left out. Both widen the interval.</source>
      <translation>Jedes {level}-Intervall gilt für eine Schwelle, nicht für die beste von vielen: Kalibrieren Sie, um eine Schwelle zu wählen. Ein Vorschlag, den niemand beurteilt hat, zählt als falsch, und einer, den die Stichprobe nicht erreicht, bleibt außen vor. Beides verbreitert das Intervall.</translation>
    </message>
    <message>
      <source>Easy records by the screenful</source>
      <translation>Leichte Datensätze seitenweise</translation>
    </message>
    <message>
      <source>Easy records were confirmed by the screenful, and some screens held a planted mismatch. The labellers caught {caught:,} of {planted:,} ({share:.0%}). A screen on which one was missed was not saved. A low rate suggests that other screens were confirmed without a look.</source>
      <translation>Leichte Datensätze wurden seitenweise bestätigt, und manche Seiten enthielten einen eingebauten Fehler. Die Bewertenden fanden {caught:,} von {planted:,} ({share:.0%}). Eine Seite, auf der einer übersehen wurde, wurde nicht gespeichert. Eine niedrige Quote legt nahe, dass andere Seiten ungesehen bestätigt wurden.</translation>
    </message>
    <message>
      <source>Edit the rule…</source>
      <translation>Regel bearbeiten…</translation>
    </message>
    <message>
      <source>Elsewhere</source>
      <translation>Sonst</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>End the file's name in one of {endings}.</source>
      <translation>Der Dateiname muss eine dieser Endungen haben: {endings}.</translation>
    </message>
    <message>
      <source>End the report's name in .pdf.</source>
      <translation>Der Name des Berichts muss auf .pdf enden.</translation>
    </message>
    <message>
      <source>End the report's name in one of {endings}.</source>
      <translation>Der Name des Berichts muss eine dieser Endungen haben: {endings}.</translation>
    </message>
    <message>
      <source>Equal chances, so that plain counts hold</source>
      <translation>Gleiche Chancen, sodass bloßes Zählen genügt</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Erase columns from this study for good, with any strata that were made from them. Every label is kept, with its note. Newer records come in without these columns.</source>
      <translation>Löschen Sie Spalten endgültig aus dieser Studie, samt den daraus gebildeten Schichten. Jede Bewertung bleibt mit ihrer Notiz erhalten. Neuere Datensätze werden ohne diese Spalten übernommen.</translation>
    </message>
    <message>
      <source>Erase columns of the records…</source>
      <translation>Spalten der Datensätze löschen…</translation>
    </message>
    <message>
      <source>Erase the columns</source>
      <translation>Spalten löschen</translation>
    </message>
    <message>
      <source>Erases columns of the records from the study for good, with any strata that were made from them. Every label is kept, and none is asked again.</source>
      <translation>Löscht Spalten der Datensätze endgültig aus der Studie, samt den daraus gebildeten Schichten. Alle Bewertungen bleiben erhalten, und keine wird erneut abgefragt.</translation>
    </message>
    <message>
      <source>Erasing columns</source>
      <translation>Spalten werden gelöscht</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Errors in the sample</source>
      <translation>Fehler in der Stichprobe</translation>
    </message>
    <message>
      <source>Estimates are lower, but less certain, in {strata}.</source>
      <translation>Niedriger, aber unsicherer, sind die Schätzungen in {strata}.</translation>
    </message>
    <message>
      <source>Estimates precision, recall and F1 with intervals. The numbers are for all records; the table has that row first, and then one for each stratum. While labelled records are unsure or await a judgement, the result is provisional. In a study that counts links, the tables have figures by link and by record.</source>
      <translation>Schätzt Präzision, Recall und F1 mit Intervallen. Die Zahlen gelten für alle Datensätze; die Tabelle enthält zuerst diese Zeile, dann eine je Schicht. Solange bewertete Datensätze unsicher sind oder auf ein Urteil warten, ist das Ergebnis vorläufig. Zählt die Studie Verknüpfungen, enthalten die Tabellen Kennzahlen nach Verknüpfungen und nach Datensätzen.</translation>
    </message>
    <message>
      <source>Estimates what an import would do, how many records have each outcome, why matches are missed, the recall that each candidate radius allows, and which classes are confused.</source>
      <translation>Schätzt, was ein Import bewirken würde, wie viele Datensätze jeden Befund haben, warum Gegenstücke verpasst werden, welchen Recall jeder Suchradius zulässt und welche Klassen verwechselt werden.</translation>
    </message>
    <message>
      <source>Every changed record that could help is labelled. To decide the check, settle the unsure answers, or top up the sample of all records.</source>
      <translation>Jeder geänderte Datensatz, der helfen könnte, ist bewertet. Um die Prüfung zu entscheiden, klären Sie die unsicheren Antworten oder stocken Sie die Stichprobe aller Datensätze auf.</translation>
    </message>
    <message>
      <source>Every column was searched, singly and in pairs. The gain is what the overall figure would rise by if the slice did as well as the other records.</source>
      <translation>Jede Spalte wurde durchsucht, einzeln und paarweise. Um den Gewinn stiege der Gesamtwert, wenn die Teilmenge so gut wäre wie die übrigen Datensätze.</translation>
    </message>
    <message>
      <source>Every record is labelled, so the figures are exact but for mistakes in labelling.</source>
      <translation>Jeder Datensatz ist bewertet, daher sind die Kennzahlen bis auf Fehler beim Bewerten exakt.</translation>
    </message>
    <message>
      <source>Every record of a gold set</source>
      <translation>Jeder Datensatz eines Goldstandards</translation>
    </message>
    <message>
      <source>Every record of the review pile has an answer.</source>
      <translation>Jeder Datensatz des Prüfstapels hat eine Antwort.</translation>
    </message>
    <message>
      <source>Every record's decision…</source>
      <translation>Entscheidung zu jedem Datensatz…</translation>
    </message>
    <message>
      <source>Example errors</source>
      <translation>Beispiele für Fehler</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message>
      <source>Export a table</source>
      <translation>Tabelle exportieren</translation>
    </message>
    <message>
      <source>Export all its records…</source>
      <translation>Alle ihre Datensätze exportieren…</translation>
    </message>
    <message>
      <source>Export labels</source>
      <translation>Bewertungen exportieren</translation>
    </message>
    <message>
      <source>Export labels for training…</source>
      <translation>Bewertungen für das Training exportieren…</translation>
    </message>
    <message>
      <source>Export labels…</source>
      <translation>Bewertungen exportieren…</translation>
    </message>
    <message>
      <source>Exported table</source>
      <translation>Exportierte Tabelle</translation>
    </message>
    <message>
      <source>F-beta: above 1 favours recall, and below 1 precision</source>
      <translation>F-Beta: über 1 zählt der Recall mehr, unter 1 die Präzision</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>F1 is their harmonic mean. A stratum is a slice of the records that is sampled on its own.</source>
      <translation>F1 ist ihr harmonisches Mittel. Eine Schicht ist ein Teil der Datensätze, aus dem gesondert gezogen wird.</translation>
    </message>
    <message>
      <source>Fail on</source>
      <translation>Fehlschlagen bei</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Objekt</translation>
    </message>
    <message>
      <source>Features claimed by several records</source>
      <translation>Objekte mit mehreren Datensätzen</translation>
    </message>
    <message>
      <source>Features proposed</source>
      <translation>Vorgeschlagene Objekte</translation>
    </message>
    <message>
      <source>Few proposals in the sample, so add one for precision alone: {strata}.</source>
      <translation>Wenige Vorschläge in der Stichprobe; ziehen Sie daher eine weitere nur für die Präzision: {strata}.</translation>
    </message>
    <message>
      <source>Fewer labels for the same certainty</source>
      <translation>Weniger Bewertungen bei gleicher Sicherheit</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Felder</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Kennzahl</translation>
    </message>
    <message>
      <source>Figure to reach</source>
      <translation>Zu erreichende Kennzahl</translation>
    </message>
    <message>
      <source>Figures by class</source>
      <translation>Kennzahlen nach Klasse</translation>
    </message>
    <message>
      <source>Figures for each class</source>
      <translation>Kennzahlen je Klasse</translation>
    </message>
    <message>
      <source>Figures to measure</source>
      <translation>Zu messende Kennzahlen</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filter</translation>
    </message>
    <message>
      <source>Filter (SQL)</source>
      <translation>Filter (SQL)</translation>
    </message>
    <message>
      <source>Filter of the OSM data (SQL)</source>
      <translation>Filter der OSM-Daten (SQL)</translation>
    </message>
    <message>
      <source>Find a name, id or URL</source>
      <translation>Name, ID oder URL suchen</translation>
    </message>
    <message>
      <source>Find out how well your data was matched to OpenStreetMap: you check a small sample on the map, and learn how many matches are wrong or missing. Try the demo, or choose your three inputs below.</source>
      <translation>Finden Sie heraus, wie gut Ihre Daten mit OpenStreetMap abgeglichen wurden: Sie prüfen eine kleine Stichprobe auf der Karte und erfahren, wie viele Zuordnungen falsch sind oder fehlen. Probieren Sie die Demo aus, oder wählen Sie unten Ihre drei Eingaben.</translation>
    </message>
    <message>
      <source>Find weak slices</source>
      <translation>Schwache Teilmengen finden</translation>
    </message>
    <message>
      <source>Finding what is open</source>
      <translation>Offenes wird gesucht</translation>
    </message>
    <message>
      <source>Finds the threshold that safely reaches a precision (for an import) or a recall (for an enrichment). The threshold is empty if none is safe.</source>
      <translation>Findet die Schwelle, die eine Präzision (für einen Import) oder einen Recall (für eine Anreicherung) sicher erreicht. Ist keine sicher, bleibt die Schwelle leer.</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>First</source>
      <translation>Zuerst</translation>
    </message>
    <message>
      <source>First choose one: press its number, or {key} for none.</source>
      <translation>Erst wählen: Nummer drücken, oder {key} für keins.</translation>
    </message>
    <message>
      <source>First install pyproj {version} or later from your system's packages, since pip's crashes QGIS. From Debian 12 and Ubuntu 24.04 on:</source>
      <translation>Installieren Sie zuerst pyproj {version} oder neuer aus den Paketen Ihres Systems, denn das von pip lässt QGIS abstürzen. Ab Debian 12 und Ubuntu 24.04:</translation>
    </message>
    <message>
      <source>First reject the proposal with {key}.</source>
      <translation>Lehnen Sie zuerst den Vorschlag mit {key} ab.</translation>
    </message>
    <message>
      <source>Fit by name and place</source>
      <translation>Passung nach Name und Lage</translation>
    </message>
    <message>
      <source>Fit of the best free feature</source>
      <translation>Passung des besten freien Objekts</translation>
    </message>
    <message>
      <source>Fixed</source>
      <translation>Behoben</translation>
    </message>
    <message>
      <source>Fixed or broken: {stratum}</source>
      <translation>Besser oder schlechter: {stratum}</translation>
    </message>
    <message>
      <source>Fixed since {run}</source>
      <translation>Besser seit {run}</translation>
    </message>
    <message>
      <source>Fixing it would gain {gain:.1f} points overall.</source>
      <translation>Eine Behebung brächte insgesamt {gain:.1f} Punkte.</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>Markierung</translation>
    </message>
    <message>
      <source>Flagged: {strata} with a figure that rests on under {few} labels, where the interval says more than the estimate.</source>
      <translation>Markiert: {strata} mit einer Kennzahl, die auf weniger als {few} Bewertungen beruht. Dort sagt das Intervall mehr als die Schätzung.</translation>
    </message>
    <message>
      <source>Flags and notes</source>
      <translation>Markierungen und Notizen</translation>
    </message>
    <message>
      <source>Floor</source>
      <translation>Untergrenze</translation>
    </message>
    <message>
      <source>Floor of {floor:g}% for {metric}: {figure}. {result}</source>
      <translation>Untergrenze von {floor:g}% für {metric}: {figure}. {result}</translation>
    </message>
    <message>
      <source>Focused</source>
      <translation>Gezielt</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ordner</translation>
    </message>
    <message>
      <source>For an estimate, label on or draw a larger sample.</source>
      <translation>Für eine Schätzung weiter bewerten oder eine größere Stichprobe ziehen.</translation>
    </message>
    <message>
      <source>For precision</source>
      <translation>Für Präzision</translation>
    </message>
    <message>
      <source>For precision and recall</source>
      <translation>Für Präzision und Recall</translation>
    </message>
    <message>
      <source>For recall</source>
      <translation>Für Recall</translation>
    </message>
    <message>
      <source>For recall it is {stratum}.</source>
      <translation>Beim Recall ist es {stratum}.</translation>
    </message>
    <message>
      <source>For the piles: about {count:,} labels, in rounds</source>
      <translation>Für die Stapel: etwa {count:,} Bewertungen, in Runden</translation>
    </message>
    <message>
      <source>For {count:,} labelled records, a search of {reach} found no counterpart.</source>
      <translation>Bei {count:,} bewerteten Datensätzen fand eine Suche (Radius {reach}) kein Gegenstück.</translation>
    </message>
    <message>
      <source>For {count:,} labelled records, the answer that there is no counterpart names no radius, and is taken to hold at any distance.</source>
      <translation>Bei {count:,} bewerteten Datensätzen nennt die Antwort, es gebe kein Gegenstück, keinen Radius und gilt daher für jede Entfernung.</translation>
    </message>
    <message>
      <source>For {count} labelled record, a search of {reach} found no counterpart.</source>
      <translation>Bei {count} bewerteten Datensatz fand eine Suche (Radius {reach}) kein Gegenstück.</translation>
    </message>
    <message>
      <source>For {count} labelled record, the answer that there is no counterpart names no radius, and is taken to hold at any distance.</source>
      <translation>Bei {count} bewerteten Datensatz nennt die Antwort, es gebe kein Gegenstück, keinen Radius und gilt daher für jede Entfernung.</translation>
    </message>
    <message>
      <source>Forecasting the intervals</source>
      <translation>Intervalle werden vorausgeschätzt</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <source>From all records</source>
      <translation>Aus allen Datensätzen</translation>
    </message>
    <message>
      <source>Further</source>
      <translation>Weitere</translation>
    </message>
    <message>
      <source>Further files of the same run</source>
      <translation>Weitere Dateien desselben Laufs</translation>
    </message>
    <message>
      <source>Further records to draw in it</source>
      <translation>Weitere daraus zu ziehende Datensätze</translation>
    </message>
    <message>
      <source>Further rows of a record are runners-up, not links</source>
      <translation>Weitere Zeilen eines Datensatzes sind Nachrücker, keine Verknüpfungen</translation>
    </message>
    <message>
      <source>Give a target for either precision or recall, or a beta.</source>
      <translation>Geben Sie ein Ziel für Präzision oder für Recall an, oder ein Beta.</translation>
    </message>
    <message>
      <source>Give each labeller a name of their own.</source>
      <translation>Geben Sie jeder bewertenden Person einen eigenen Namen.</translation>
    </message>
    <message>
      <source>Give newer records, newer OSM data or both.</source>
      <translation>Geben Sie neuere Datensätze, neuere OSM-Daten oder beides an.</translation>
    </message>
    <message>
      <source>Give one of a size, a margin, a time and a target.</source>
      <translation>Geben Sie entweder einen Umfang, eine Fehlermarge, eine Zeit oder einen Zielwert an.</translation>
    </message>
    <message>
      <source>Give one of {@per_stratum}, {@within}, {@hours} and {@target}.</source>
      <translation>Geben Sie nur eines an: {@per_stratum}, {@within}, {@hours} oder {@target}.</translation>
    </message>
    <message>
      <source>Give one source of density, not {given}.</source>
      <translation>Geben Sie eine Quelle für die Dichte an, nicht {given}.</translation>
    </message>
    <message>
      <source>Give the run a name.</source>
      <translation>Geben Sie dem Lauf einen Namen.</translation>
    </message>
    <message>
      <source>Go on labelling</source>
      <translation>Weiter bewerten</translation>
    </message>
    <message>
      <source>Go on labelling.</source>
      <translation>Bewerten Sie weiter.</translation>
    </message>
    <message>
      <source>Go on to Decide</source>
      <translation>Weiter zu Entscheiden</translation>
    </message>
    <message>
      <source>Go on to Results</source>
      <translation>Zu den Ergebnissen</translation>
    </message>
    <message>
      <source>Go on to Sample</source>
      <translation>Weiter zur Stichprobe</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Going ahead replaces the piles below.</source>
      <translation>Wenn Sie fortfahren, werden die Stapel unten ersetzt.</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Gruppe</translation>
    </message>
    <message>
      <source>Group as…</source>
      <translation>Gruppieren als…</translation>
    </message>
    <message>
      <source>Group rare values as "other"</source>
      <translation>Seltene Werte als „other“ gruppieren</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Hilfe</translation>
    </message>
    <message>
      <source>Higher scores were better in run '{name}', but '{column}' sounds like a distance or rank. Say which are better, with {@lower_is_better}.</source>
      <translation>Im Lauf '{name}' waren höhere Scores besser, aber '{column}' klingt nach einer Entfernung oder einem Rang. Geben Sie mit {@lower_is_better} an, welche besser sind.</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>Hours of labelling</source>
      <translation>Stunden zum Bewerten</translation>
    </message>
    <message>
      <source>Hours of review after that</source>
      <translation>Stunden für die anschließende Prüfung</translation>
    </message>
    <message>
      <source>How many matches it misses is not known: the sample was not drawn to tell.</source>
      <translation>Wie viele Zuordnungen er verpasst, ist unbekannt: Dafür wurde die Stichprobe nicht gezogen.</translation>
    </message>
    <message>
      <source>How much of what the run proposes is right</source>
      <translation>Wie viel von dem richtig ist, was der Lauf vorschlägt</translation>
    </message>
    <message>
      <source>How much of what there is to match it finds</source>
      <translation>Wie viel er von dem findet, was zuzuordnen ist</translation>
    </message>
    <message>
      <source>How often the blind answers equal the first ones, with 95% intervals. Cohen's kappa is 1 for full agreement and 0 for what chance would give.</source>
      <translation>Wie oft die blinden Antworten den ersten gleichen, mit 95%-Intervallen. Cohens Kappa ist 1 bei voller Übereinstimmung und 0 bei rein zufälliger.</translation>
    </message>
    <message>
      <source>How to reproduce this</source>
      <translation>So lässt sich das nachvollziehen</translation>
    </message>
    <message>
      <source>I can label for</source>
      <translation>Zeit zum Bewerten</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>If every counterpart within the radius were found</source>
      <translation>Wenn jedes Gegenstück im Radius gefunden würde</translation>
    </message>
    <message>
      <source>If in doubt, click a tile or press its key: it is then asked singly.</source>
      <translation>Im Zweifel die Kachel anklicken oder ihre Taste drücken: Sie kommt dann einzeln.</translation>
    </message>
    <message>
      <source>Ignore the decisions</source>
      <translation>Entscheidungen ignorieren</translation>
    </message>
    <message>
      <source>Ignore the scores</source>
      <translation>Scores ignorieren</translation>
    </message>
    <message>
      <source>Import all true pairs</source>
      <translation>Alle wahren Paare importieren</translation>
    </message>
    <message>
      <source>Import all true pairs…</source>
      <translation>Alle wahren Paare importieren…</translation>
    </message>
    <message>
      <source>Import and export</source>
      <translation>Import und Export</translation>
    </message>
    <message>
      <source>Import labels</source>
      <translation>Bewertungen importieren</translation>
    </message>
    <message>
      <source>Import labels…</source>
      <translation>Bewertungen importieren…</translation>
    </message>
    <message>
      <source>Improved</source>
      <translation>Verbessert</translation>
    </message>
    <message>
      <source>In an import, {some} of the links would edit the wrong feature.</source>
      <translation>Bei einem Import würden {some} der Verknüpfungen das falsche Objekt ändern.</translation>
    </message>
    <message>
      <source>In an import, {some} of the proposals would edit the wrong feature.</source>
      <translation>Bei einem Import würden {some} der Vorschläge das falsche Objekt ändern.</translation>
    </message>
    <message>
      <source>In some undecided strata, none of the records that both runs treat alike has a label. The size of a change depends on those too, so label a sample of all records, not only the changed.</source>
      <translation>In einigen unentschiedenen Schichten ist keiner der Datensätze bewertet, die beide Läufe gleich behandeln. Die Größe einer Änderung hängt auch von diesen ab; bewerten Sie daher eine Stichprobe aller Datensätze, nicht nur der geänderten.</translation>
    </message>
    <message>
      <source>In the slice</source>
      <translation>In der Teilmenge</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>In Gebrauch</translation>
    </message>
    <message>
      <source>In {stratum},</source>
      <translation>In {stratum}</translation>
    </message>
    <message>
      <source>Includes simulated labels.</source>
      <translation>Enthält simulierte Bewertungen.</translation>
    </message>
    <message>
      <source>Indexing the OSM features</source>
      <translation>OSM-Objekte werden indiziert</translation>
    </message>
    <message>
      <source>Install your system's package of pip (python3-pip), and run this in a terminal:</source>
      <translation>Installieren Sie das pip-Paket Ihres Systems (python3-pip) und führen Sie dies in einem Terminal aus:</translation>
    </message>
    <message>
      <source>Intervals</source>
      <translation>Intervalle</translation>
    </message>
    <message>
      <source>Is each stratum at least</source>
      <translation>Erreicht jede Schicht</translation>
    </message>
    <message>
      <source>Is every blue proposal right?</source>
      <translation>Stimmt jeder blaue Vorschlag?</translation>
    </message>
    <message>
      <source>Is it the same?</source>
      <translation>Ist es dasselbe?</translation>
    </message>
    <message>
      <source>Is precision at least {percent:g}%?</source>
      <translation>Beträgt die Präzision mindestens {percent:g} %?</translation>
    </message>
    <message>
      <source>Is recall at least {percent:g}%?</source>
      <translation>Beträgt der Recall mindestens {percent:g} %?</translation>
    </message>
    <message>
      <source>Is the overall figure at least</source>
      <translation>Erreicht der Gesamtwert</translation>
    </message>
    <message>
      <source>Is there a counterpart?</source>
      <translation>Gibt es ein Gegenstück?</translation>
    </message>
    <message>
      <source>It covers more than the study</source>
      <translation>Umfasst mehr als die Studie</translation>
    </message>
    <message>
      <source>It finds the match for {share} of the records that have one.</source>
      <translation>Er findet das Gegenstück für {share} der Datensätze, die eines haben.</translation>
    </message>
    <message>
      <source>It finds {share} of the true links.</source>
      <translation>Er findet {share} der wahren Verknüpfungen.</translation>
    </message>
    <message>
      <source>It finds {share} of what there is to match.</source>
      <translation>Er findet {share} dessen, was zuzuordnen ist.</translation>
    </message>
    <message>
      <source>It has none.</source>
      <translation>Es gibt keine Spalten.</translation>
    </message>
    <message>
      <source>It holds the labels of a fixed half of the records. Runs that you add from now on are scored without them.</source>
      <translation>Die Datei enthält die Bewertungen einer festen Hälfte der Datensätze. Läufe, die Sie ab jetzt hinzufügen, werden ohne sie ausgewertet.</translation>
    </message>
    <message>
      <source>It is met.</source>
      <translation>Sie ist erreicht.</translation>
    </message>
    <message>
      <source>It is not met.</source>
      <translation>Sie ist nicht erreicht.</translation>
    </message>
    <message>
      <source>It leaves out {count:,} unresolved records.</source>
      <translation>Es fehlen {count:,} ungeklärte Datensätze.</translation>
    </message>
    <message>
      <source>It leaves out {count} unresolved record.</source>
      <translation>Es fehlt {count} ungeklärter Datensatz.</translation>
    </message>
    <message>
      <source>It matches by name, class and distance, but lines and footprints by overlap.</source>
      <translation>Er ordnet nach Name, Klasse und Entfernung zu, Linien und Grundrisse aber nach Überlappung.</translation>
    </message>
    <message>
      <source>It was trained or tuned on my labels</source>
      <translation>Mit meinen Bewertungen trainiert oder abgestimmt</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>Angabe</translation>
    </message>
    <message>
      <source>Its columns are {columns}.</source>
      <translation>Vorhandene Spalten: {columns}.</translation>
    </message>
    <message>
      <source>Its links and outlines</source>
      <translation>Seine Verbindungen und Umrisse</translation>
    </message>
    <message>
      <source>JOSM does not answer. Start it, and turn on Remote Control in its preferences.</source>
      <translation>JOSM antwortet nicht. Starten Sie es und schalten Sie in den Einstellungen die Fernsteuerung ein.</translation>
    </message>
    <message>
      <source>JOSM refused to open the place. Check its Remote Control preferences.</source>
      <translation>JOSM hat das Öffnen des Orts abgelehnt. Prüfen Sie die Einstellungen der Fernsteuerung.</translation>
    </message>
    <message>
      <source>Joining {origin}</source>
      <translation>{origin} wird verknüpft</translation>
    </message>
    <message>
      <source>Judge the proposal first. The search comes next.</source>
      <translation>Beurteilen Sie zuerst den Vorschlag. Danach folgt die Suche.</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <source>Keep apart</source>
      <translation>Getrennt halten</translation>
    </message>
    <message>
      <source>Keep the promises in every stratum</source>
      <translation>Die Zusagen in jeder Schicht einhalten</translation>
    </message>
    <message>
      <source>Keep to the area of these Conflator previews</source>
      <translation>Auf das Gebiet dieser Conflator-Vorschauen beschränken</translation>
    </message>
    <message>
      <source>Keep to the area of {files}</source>
      <translation>Auf das Gebiet von {files} beschränken</translation>
    </message>
    <message>
      <source>Kept the records in the area of {files}: {share}.</source>
      <translation>Datensätze im Gebiet von {files} behalten: {share}.</translation>
    </message>
    <message>
      <source>Kept the threshold {threshold:g}.</source>
      <translation>Die Schwelle {threshold:g} wurde beibehalten.</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>Tasten…</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Bewerten</translation>
    </message>
    <message>
      <source>Label at most</source>
      <translation>Zu bewerten: bis zu</translation>
    </message>
    <message>
      <source>Label every record that this table leaves out as having no counterpart?</source>
      <translation>Jeden Datensatz, der in dieser Tabelle fehlt, als ohne Gegenstück bewerten?</translation>
    </message>
    <message>
      <source>Label one stratum or region first. Its labels count at once.</source>
      <translation>Eine Schicht oder Region zuerst bewerten. Ihre Bewertungen zählen sofort.</translation>
    </message>
    <message>
      <source>Label some records again as “{name}”, without seeing the first answers. Where the two differ, the record counts as unsure until it is settled. You can stop and go on later.</source>
      <translation>Bewerten Sie einige Datensätze erneut als „{name}“, ohne die ersten Antworten zu sehen. Weichen beide ab, gilt der Datensatz bis zur Klärung als unsicher. Sie können unterbrechen und später fortfahren.</translation>
    </message>
    <message>
      <source>Label the next round</source>
      <translation>Nächste Runde bewerten</translation>
    </message>
    <message>
      <source>Label the rest</source>
      <translation>Rest bewerten</translation>
    </message>
    <message>
      <source>Label these</source>
      <translation>Diese bewerten</translation>
    </message>
    <message>
      <source>Label {count} more here</source>
      <translation>Hier {count} weitere bewerten</translation>
    </message>
    <message>
      <source>Labelled</source>
      <translation>Bewertet</translation>
    </message>
    <message>
      <source>Labelled proposals</source>
      <translation>Bewertete Vorschläge</translation>
    </message>
    <message>
      <source>Labelled records in doubt: 0 of {total:,}.</source>
      <translation>Bewertete Datensätze im Zweifel: 0 von {total:,}.</translation>
    </message>
    <message>
      <source>Labelled records in doubt: {count:,} of {total:,}; {reasons}.</source>
      <translation>Bewertete Datensätze im Zweifel: {count:,} von {total:,}; {reasons}.</translation>
    </message>
    <message>
      <source>Labelled records set aside for training: {count:,}.</source>
      <translation>Für das Training zurückgelegte bewertete Datensätze: {count:,}.</translation>
    </message>
    <message>
      <source>Labelled records that are not in the study: {count:,}. Their verdicts count if they return.</source>
      <translation>Bewertete Datensätze, die nicht in der Studie sind: {count:,}. Ihre Urteile zählen, wenn sie zurückkehren.</translation>
    </message>
    <message>
      <source>Labelled records that leave: {count:,}. Their verdicts count again if they return.</source>
      <translation>Bewertete Datensätze, die wegfallen: {count:,}. Kehren sie zurück, zählen ihre Urteile wieder.</translation>
    </message>
    <message>
      <source>Labelled records that only the baseline gets right</source>
      <translation>Bewertete Datensätze, die nur die Referenz richtig hat</translation>
    </message>
    <message>
      <source>Labelled records that only this run gets right</source>
      <translation>Bewertete Datensätze, die nur dieser Lauf richtig hat</translation>
    </message>
    <message>
      <source>Labelled records under {run}</source>
      <translation>Bewertete Datensätze im Lauf {run}</translation>
    </message>
    <message>
      <source>Labeller</source>
      <translation>Bewertende Person</translation>
    </message>
    <message>
      <source>Labeller (your login if empty)</source>
      <translation>Bewertende Person (leer: Ihr Anmeldename)</translation>
    </message>
    <message>
      <source>Labellers</source>
      <translation>Bewertende Personen</translation>
    </message>
    <message>
      <source>Labellers now disagree on {count:,} records, counted as unsure.</source>
      <translation>Die Bewertenden sind nun bei {count:,} Datensätzen uneins; diese zählen als unsicher.</translation>
    </message>
    <message>
      <source>Labellers now disagree on {count} record, counted as unsure.</source>
      <translation>Die Bewertenden sind nun bei {count} Datensatz uneins; er zählt als unsicher.</translation>
    </message>
    <message>
      <source>Labellers' notes stay as they were typed, and those on these records quote what was left out: {records}.</source>
      <translation>Notizen der Bewertenden bleiben, wie sie eingegeben wurden, und die zu diesen Datensätzen zitieren Weggelassenes: {records}.</translation>
    </message>
    <message>
      <source>Labelling as {name}…</source>
      <translation>Bewerten als {name}…</translation>
    </message>
    <message>
      <source>Labelling has stopped. {why} All earlier answers are safe.</source>
      <translation>Das Bewerten wurde angehalten. {why} Alle früheren Antworten sind gesichert.</translation>
    </message>
    <message>
      <source>Labelling is not finished. The promises hold already, and the piles may change.</source>
      <translation>Die Bewertung ist nicht abgeschlossen. Die Zusagen gelten schon, und die Stapel können sich noch ändern.</translation>
    </message>
    <message>
      <source>Labelling keys</source>
      <translation>Tasten zum Bewerten</translation>
    </message>
    <message>
      <source>Labelling rule</source>
      <translation>Bewertungsregel</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Bewertungen</translation>
    </message>
    <message>
      <source>Labels still needed</source>
      <translation>Noch nötige Bewertungen</translation>
    </message>
    <message>
      <source>Labels still needed: about {labels:,} ({labelling}). That should leave {count:,} for review ({time}).</source>
      <translation>Noch nötige Bewertungen: etwa {labels:,} ({labelling}). Danach dürften {count:,} zu prüfen bleiben ({time}).</translation>
    </message>
    <message>
      <source>Labels…</source>
      <translation>Bewertungen…</translation>
    </message>
    <message>
      <source>Land</source>
      <translation>Land</translation>
    </message>
    <message>
      <source>Large layers of the overview are drawn at 1:{scale:,} and closer.</source>
      <translation>Große Layer der Übersicht werden ab 1:{scale:,} und näher gezeichnet.</translation>
    </message>
    <message>
      <source>Lat, lon in one</source>
      <translation>Breite, Länge in einer</translation>
    </message>
    <message>
      <source>Latitude or northing column</source>
      <translation>Spalte für Breite oder Hochwert</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>Layer</translation>
    </message>
    <message>
      <source>Layer of the OSM data</source>
      <translation>Layer der OSM-Daten</translation>
    </message>
    <message>
      <source>Layer or sheet in the file</source>
      <translation>Layer oder Blatt in der Datei</translation>
    </message>
    <message>
      <source>Layer or table</source>
      <translation>Layer oder Tabelle</translation>
    </message>
    <message>
      <source>Laying out the pages</source>
      <translation>Seiten werden gesetzt</translation>
    </message>
    <message>
      <source>Lead over the next candidate</source>
      <translation>Vorsprung vor dem nächsten Kandidaten</translation>
    </message>
    <message>
      <source>Least precision that is allowed</source>
      <translation>Geringste erlaubte Präzision</translation>
    </message>
    <message>
      <source>Least recall that is allowed</source>
      <translation>Geringster erlaubter Recall</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>Weglassen</translation>
    </message>
    <message>
      <source>Leave this one out</source>
      <translation>Diese Quelle weglassen</translation>
    </message>
    <message>
      <source>Leaving columns out</source>
      <translation>Spalten werden weggelassen</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>Rest</translation>
    </message>
    <message>
      <source>Left out for want of a location: {count:,}.</source>
      <translation>Mangels Position ausgelassen: {count:,}.</translation>
    </message>
    <message>
      <source>Left out {count:,} rows about records with no disagreement.</source>
      <translation>{count:,} Zeilen zu Datensätzen ohne Widerspruch ausgelassen.</translation>
    </message>
    <message>
      <source>Left out {count} row about a record with no disagreement.</source>
      <translation>{count} Zeile zu einem Datensatz ohne Widerspruch ausgelassen.</translation>
    </message>
    <message>
      <source>Left out {file}, which has no header.</source>
      <translation>{file} hat keine Kopfzeile und wurde ausgelassen.</translation>
    </message>
    <message>
      <source>Left out {file}, which has no locations.</source>
      <translation>{file} hat keine Positionen und wurde ausgelassen.</translation>
    </message>
    <message>
      <source>Length or area of the record</source>
      <translation>Länge oder Fläche des Datensatzes</translation>
    </message>
    <message>
      <source>Limit the study to the area that it covers</source>
      <translation>Studie auf das abgedeckte Gebiet beschränken</translation>
    </message>
    <message>
      <source>Line {line} contradicts an earlier one on record {record_id}. Keep only the answer that is right.</source>
      <translation>Zeile {line} widerspricht einer früheren zu Datensatz {record_id}. Behalten Sie nur die richtige Antwort.</translation>
    </message>
    <message>
      <source>Line {line}: the cell in column 'given_on' is not as it was exported. Export the labels again, or empty the cell if the answer holds for this study's data.</source>
      <translation>Zeile {line}: Die Zelle in Spalte 'given_on' ist nicht mehr so, wie sie exportiert wurde. Exportieren Sie die Bewertungen erneut, oder leeren Sie die Zelle, wenn die Antwort für die Daten dieser Studie gilt.</translation>
    </message>
    <message>
      <source>Lines {first_line} and {line} contradict each other on record {record_id}: '{first_verdict}' and '{verdict}'. Keep one of them.</source>
      <translation>Die Zeilen {first_line} und {line} widersprechen einander bei Datensatz {record_id}: „{first_verdict}“ und „{verdict}“. Behalten Sie eine von beiden.</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>Verknüpfungen</translation>
    </message>
    <message>
      <source>Links: every one</source>
      <translation>Verknüpfungen: jede</translation>
    </message>
    <message>
      <source>List the next nine</source>
      <translation>Die nächsten neun auflisten</translation>
    </message>
    <message>
      <source>List the open questions</source>
      <translation>Offene Fragen auflisten</translation>
    </message>
    <message>
      <source>List the previous nine</source>
      <translation>Die vorigen neun auflisten</translation>
    </message>
    <message>
      <source>Lists every open question in labelling order: record_id, question (judge or search), osm_id and stratum. An answer can open another question, so list and import in turn until there are none.</source>
      <translation>Listet alle offenen Fragen in der Reihenfolge der Bewertung auf: record_id, question (judge oder search), osm_id und stratum. Eine Antwort kann eine weitere Frage aufwerfen; listen und importieren Sie daher abwechselnd, bis keine mehr bleibt.</translation>
    </message>
    <message>
      <source>Lists the overall precision, recall and F1 of each run, oldest first.</source>
      <translation>Listet Präzision, Recall und F1 jedes Laufs insgesamt auf, den ältesten zuerst.</translation>
    </message>
    <message>
      <source>Live intervals</source>
      <translation>Laufende Intervalle</translation>
    </message>
    <message>
      <source>Locating {file}</source>
      <translation>{file} wird verortet</translation>
    </message>
    <message>
      <source>Longitude or easting column</source>
      <translation>Spalte für Länge oder Rechtswert</translation>
    </message>
    <message>
      <source>Look at every tile, and then press {key}.</source>
      <translation>Sehen Sie jede Kachel an und drücken Sie dann {key}.</translation>
    </message>
    <message>
      <source>Looking for known labels</source>
      <translation>Bekannte Bewertungen werden gesucht</translation>
    </message>
    <message>
      <source>Looking into the errors</source>
      <translation>Fehler werden untersucht</translation>
    </message>
    <message>
      <source>Looking into the misses</source>
      <translation>Verpasste Gegenstücke werden untersucht</translation>
    </message>
    <message>
      <source>Lower scores are better</source>
      <translation>Kleinere Scores sind besser</translation>
    </message>
    <message>
      <source>Making the demo</source>
      <translation>Demo wird erstellt</translation>
    </message>
    <message>
      <source>Making the overview</source>
      <translation>Übersicht wird erstellt</translation>
    </message>
    <message>
      <source>Making the strata</source>
      <translation>Schichten werden gebildet</translation>
    </message>
    <message>
      <source>Making the study</source>
      <translation>Studie wird erstellt</translation>
    </message>
    <message>
      <source>Making the table</source>
      <translation>Tabelle wird erstellt</translation>
    </message>
    <message>
      <source>Making up a city, a town and their countryside</source>
      <translation>Eine Großstadt, eine Kleinstadt und ihr Umland werden erfunden</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Karte</translation>
    </message>
    <message>
      <source>Map:</source>
      <translation>Karte:</translation>
    </message>
    <message>
      <source>Map: {name}</source>
      <translation>Karte: {name}</translation>
    </message>
    <message>
      <source>MapRoulette challenge</source>
      <translation>MapRoulette-Challenge</translation>
    </message>
    <message>
      <source>MapRoulette challenge from the review pile…</source>
      <translation>MapRoulette-Challenge aus dem Prüfstapel…</translation>
    </message>
    <message>
      <source>Margin for each stratum, in points</source>
      <translation>Fehlermarge je Schicht, in Punkten</translation>
    </message>
    <message>
      <source>Mark a candidate, to pick several</source>
      <translation>Kandidaten markieren, um mehrere zu wählen</translation>
    </message>
    <message>
      <source>Mark all that lie on the line or footprint</source>
      <translation>Alle markieren, die auf der Linie oder dem Grundriss liegen</translation>
    </message>
    <message>
      <source>Mark by number or click</source>
      <translation>Per Nummer oder Klick markieren</translation>
    </message>
    <message>
      <source>Mark its features, or press {key}.</source>
      <translation>Objekte markieren, oder {key}.</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Zuordnung</translation>
    </message>
    <message>
      <source>Match quality of run {run}</source>
      <translation>Zuordnungsqualität des Laufs {run}</translation>
    </message>
    <message>
      <source>Matcher's output</source>
      <translation>Ausgabe des Matchers</translation>
    </message>
    <message>
      <source>Matches the records by name, class and distance or, if both sides are lines or footprints, by overlap. It is a run for those with no matcher yet, and a mark for any matcher to beat. Its scores go from 0 to 1. The threshold is by default 0.5, or that of the baseline run that it replaces.</source>
      <translation>Ordnet die Datensätze nach Name, Klasse und Entfernung zu oder, wenn beide Seiten Linien oder Grundrisse sind, nach Überlappung. Das ist ein Lauf für alle, die noch keinen Matcher haben, und eine Messlatte für jeden Matcher. Die Scores reichen von 0 bis 1. Die Schwelle ist standardmäßig 0,5 oder die des ersetzten Referenzlaufs.</translation>
    </message>
    <message>
      <source>Matches too, so count links</source>
      <translation>Auch Treffer, also Verknüpfungen zählen</translation>
    </message>
    <message>
      <source>Measure a matcher's precision and recall</source>
      <translation>Präzision und Recall eines Matchers messen</translation>
    </message>
    <message>
      <source>Merge copies</source>
      <translation>Kopien zusammenführen</translation>
    </message>
    <message>
      <source>Merge copies…</source>
      <translation>Kopien zusammenführen…</translation>
    </message>
    <message>
      <source>Merged {parts}.</source>
      <translation>Zusammengeführt: {parts}.</translation>
    </message>
    <message>
      <source>Merging repeated features</source>
      <translation>Wiederholte Objekte werden zusammengeführt</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>Metres to the best free feature</source>
      <translation>Meter bis zum besten freien Objekt</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Verpasst</translation>
    </message>
    <message>
      <source>Missed links</source>
      <translation>Verpasste Verknüpfungen</translation>
    </message>
    <message>
      <source>Missed, as the counterpart was</source>
      <translation>Verpasst, denn das Gegenstück war</translation>
    </message>
    <message>
      <source>Missed: {links}</source>
      <translation>Verpasst: {links}</translation>
    </message>
    <message>
      <source>Misses</source>
      <translation>Verpasste Zuordnungen</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>More demos</source>
      <translation>Weitere Demos</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Weitere Optionen</translation>
    </message>
    <message>
      <source>Most confused</source>
      <translation>Meist verwechselt</translation>
    </message>
    <message>
      <source>Most confused in the sample: {pairs}.</source>
      <translation>In der Stichprobe am häufigsten verwechselt: {pairs}.</translation>
    </message>
    <message>
      <source>Most records are points, which have no size to slice them by.</source>
      <translation>Die meisten Datensätze sind Punkte und haben keine Größe, nach der sie sich schichten ließen.</translation>
    </message>
    <message>
      <source>Most records are points, which have no size to weigh them by.</source>
      <translation>Die meisten Datensätze sind Punkte und haben keine Größe, nach der sie sich gewichten ließen.</translation>
    </message>
    <message>
      <source>Most records to label</source>
      <translation>Höchstzahl zu bewertender Datensätze</translation>
    </message>
    <message>
      <source>Must be right</source>
      <translation>Richtig sein müssen</translation>
    </message>
    <message>
      <source>My regions</source>
      <translation>Meine Regionen</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name another column with {@score}, or {@score:none}.</source>
      <translation>Geben Sie mit {@score} eine andere Spalte an, oder {@score:none}.</translation>
    </message>
    <message>
      <source>Name at least two labellers, and leave no name empty.</source>
      <translation>Nennen Sie mindestens zwei bewertende Personen und lassen Sie keinen Namen leer.</translation>
    </message>
    <message>
      <source>Name column</source>
      <translation>Namensspalte</translation>
    </message>
    <message>
      <source>Name likeness</source>
      <translation>Namensähnlichkeit</translation>
    </message>
    <message>
      <source>Name likeness of the best free feature</source>
      <translation>Namensähnlichkeit des besten freien Objekts</translation>
    </message>
    <message>
      <source>Name of the first slice</source>
      <translation>Name der ersten Teilmenge</translation>
    </message>
    <message>
      <source>Name the column of the polygons that holds the class.</source>
      <translation>Geben Sie die Spalte der Polygone an, die die Klasse enthält.</translation>
    </message>
    <message>
      <source>Name the column of the polygons that holds the density.</source>
      <translation>Geben Sie die Spalte der Polygone an, die die Dichte enthält.</translation>
    </message>
    <message>
      <source>Name the coordinate system with {@crs} (EPSG:27700, say), or correct the row.</source>
      <translation>Geben Sie das Koordinatensystem mit {@crs} an (etwa EPSG:27700) oder korrigieren Sie die Zeile.</translation>
    </message>
    <message>
      <source>Name the run with {@run}. The study has {count}.</source>
      <translation>Geben Sie den Lauf mit {@run} an. Die Studie hat {count}.</translation>
    </message>
    <message>
      <source>Name the tag that holds the record ids with {@ref_tag}.</source>
      <translation>Geben Sie mit {@ref_tag} den Tag an, der die Datensatz-IDs enthält.</translation>
    </message>
    <message>
      <source>Name them with {@x} and {@y}, or one that holds both with {@coordinates}.</source>
      <translation>Geben Sie sie mit {@x} und {@y} an, oder eine Spalte mit beiden mit {@coordinates}.</translation>
    </message>
    <message>
      <source>Name, id or URL ({key})</source>
      <translation>Name, ID oder URL ({key})</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>Name:</translation>
    </message>
    <message>
      <source>Named by</source>
      <translation>Benannt nach</translation>
    </message>
    <message>
      <source>Names,
one a line</source>
      <translation>Namen,
einer je Zeile</translation>
    </message>
    <message>
      <source>Names, separated by ;</source>
      <translation>Namen, getrennt durch ;</translation>
    </message>
    <message>
      <source>Narrow the search</source>
      <translation>Suche eingrenzen</translation>
    </message>
    <message>
      <source>New region</source>
      <translation>Neue Region</translation>
    </message>
    <message>
      <source>Next of your imagery and base layers</source>
      <translation>Nächstes Luftbild oder nächster Hintergrund</translation>
    </message>
    <message>
      <source>No OSM feature has a location. Check the geometry or its columns.</source>
      <translation>Kein OSM-Objekt hat eine Position. Prüfen Sie die Geometrie oder ihre Spalten.</translation>
    </message>
    <message>
      <source>No OSM feature has a record id in the tag '{key}' ({@ref_tag}). Give OSM data that has the tag as a further file, after the preview.</source>
      <translation>Kein OSM-Objekt hat eine Datensatz-ID im Tag „{key}“ ({@ref_tag}). Geben Sie nach der Vorschau als weitere Datei OSM-Daten mit diesem Tag an.</translation>
    </message>
    <message>
      <source>No OSM feature within {radius}.</source>
      <translation>Kein OSM-Objekt im Umkreis von {radius}.</translation>
    </message>
    <message>
      <source>No base layer</source>
      <translation>Kein Hintergrundlayer</translation>
    </message>
    <message>
      <source>No candidate passes the threshold. Is it on the scale of the scores?</source>
      <translation>Kein Kandidat erreicht die Schwelle. Passt sie zur Skala der Scores?</translation>
    </message>
    <message>
      <source>No candidate. Is it missing from OSM?</source>
      <translation>Kein Kandidat. Fehlt er in OSM?</translation>
    </message>
    <message>
      <source>No column of names was recognised. If there is one, choose it.</source>
      <translation>Keine Namensspalte erkannt. Falls es eine gibt, wählen Sie sie.</translation>
    </message>
    <message>
      <source>No counterpart in the radius</source>
      <translation>Kein Gegenstück im Radius</translation>
    </message>
    <message>
      <source>No error</source>
      <translation>Korrekt</translation>
    </message>
    <message>
      <source>No feature is proposed for more than one record.</source>
      <translation>Kein Objekt wird für mehr als einen Datensatz vorgeschlagen.</translation>
    </message>
    <message>
      <source>No file was given.</source>
      <translation>Es wurde keine Datei angegeben.</translation>
    </message>
    <message>
      <source>No imagery covers this place. Add a raster or tile layer to the project.</source>
      <translation>Hier gibt es kein Luftbild. Fügen Sie einen Raster- oder Kachellayer hinzu.</translation>
    </message>
    <message>
      <source>No label speaks for {count:,} proposals.</source>
      <translation>Für {count:,} Vorschläge spricht keine Bewertung.</translation>
    </message>
    <message>
      <source>No label speaks for {count:,} records.</source>
      <translation>Für {count:,} Datensätze spricht keine Bewertung.</translation>
    </message>
    <message>
      <source>No label speaks for {count} proposal.</source>
      <translation>Für {count} Vorschlag spricht keine Bewertung.</translation>
    </message>
    <message>
      <source>No label speaks for {count} record.</source>
      <translation>Für {count} Datensatz spricht keine Bewertung.</translation>
    </message>
    <message>
      <source>No labelled record counts towards this figure.</source>
      <translation>Kein bewerteter Datensatz zählt für diese Kennzahl.</translation>
    </message>
    <message>
      <source>No labelled record has a match in OSM, so recall is undefined.</source>
      <translation>Kein bewerteter Datensatz hat ein Gegenstück in OSM, daher ist der Recall nicht definiert.</translation>
    </message>
    <message>
      <source>No labels count yet</source>
      <translation>Noch zählt keine Bewertung</translation>
    </message>
    <message>
      <source>No labels count yet.</source>
      <translation>Noch zählt keine Bewertung.</translation>
    </message>
    <message>
      <source>No location: find it by name</source>
      <translation>Keine Position: nach Name suchen</translation>
    </message>
    <message>
      <source>No matcher yet: use the built-in one</source>
      <translation>Noch kein Matcher: den eingebauten nutzen</translation>
    </message>
    <message>
      <source>No other within {radius}.</source>
      <translation>Kein weiteres in {radius}.</translation>
    </message>
    <message>
      <source>No piles have been asked for. Decide on the run first.</source>
      <translation>Es wurden noch keine Stapel angefordert. Entscheiden Sie zuerst über den Lauf.</translation>
    </message>
    <message>
      <source>No proposal can be applied with that promise.</source>
      <translation>Mit dieser Zusage lässt sich kein Vorschlag übernehmen.</translation>
    </message>
    <message>
      <source>No proposals, and so no precision, in: {strata}.</source>
      <translation>Keine Vorschläge und daher keine Präzision in: {strata}.</translation>
    </message>
    <message>
      <source>No proposals, so nothing was drawn.</source>
      <translation>Es gibt keine Vorschläge, daher wurde nichts gezogen.</translation>
    </message>
    <message>
      <source>No recent studies</source>
      <translation>Keine zuletzt verwendeten Studien</translation>
    </message>
    <message>
      <source>No record can be added with that promise.</source>
      <translation>Mit dieser Zusage lässt sich kein Datensatz ergänzen.</translation>
    </message>
    <message>
      <source>No record falls to '{name}', so it has no stratum.</source>
      <translation>Auf „{name}“ entfällt kein Datensatz, daher gibt es dafür keine Schicht.</translation>
    </message>
    <message>
      <source>No record has a location. Check the geometry or its columns.</source>
      <translation>Kein Datensatz hat eine Position. Prüfen Sie die Geometrie oder ihre Spalten.</translation>
    </message>
    <message>
      <source>No record is labelled yet, so there is nothing to label again.</source>
      <translation>Noch ist kein Datensatz bewertet, daher gibt es nichts erneut zu bewerten.</translation>
    </message>
    <message>
      <source>No record lies in a polygon of {layer}. Check that it covers the same area, and that its CRS is right.</source>
      <translation>Kein Datensatz liegt in einem Polygon von {layer}. Prüfen Sie, ob der Layer dasselbe Gebiet abdeckt und sein KBS stimmt.</translation>
    </message>
    <message>
      <source>No record meets the condition {condition}.</source>
      <translation>Kein Datensatz erfüllt die Bedingung {condition}.</translation>
    </message>
    <message>
      <source>No records lie in '{name}'. The strata are {known}.</source>
      <translation>In '{name}' liegen keine Datensätze. Die Schichten sind {known}.</translation>
    </message>
    <message>
      <source>No row of {file} has a geometry.</source>
      <translation>Keine Zeile von {file} hat eine Geometrie.</translation>
    </message>
    <message>
      <source>No row of {file} meets the filter {where} ({@where}).</source>
      <translation>Keine Zeile von {file} erfüllt den Filter {where} ({@where}).</translation>
    </message>
    <message>
      <source>No sample is drawn.</source>
      <translation>Es ist keine Stichprobe gezogen.</translation>
    </message>
    <message>
      <source>No slice is weak beyond chance. Labels searched: {count:,}.</source>
      <translation>Keine Teilmenge ist über den Zufall hinaus schwach. Durchsuchte Bewertungen: {count:,}.</translation>
    </message>
    <message>
      <source>No study is open</source>
      <translation>Keine Studie geöffnet</translation>
    </message>
    <message>
      <source>No study is open.</source>
      <translation>Keine Studie geöffnet.</translation>
    </message>
    <message>
      <source>No threshold safely gives a {metric} of {target}.</source>
      <translation>Keine Schwelle ergibt sicher {target} {metric}.</translation>
    </message>
    <message>
      <source>No: fail.</source>
      <translation>Nein: nicht bestanden.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keins</translation>
    </message>
    <message>
      <source>None in {radius}</source>
      <translation>Keins in {radius}</translation>
    </message>
    <message>
      <source>None of the OSM features has a location to count it at.</source>
      <translation>Keines der OSM-Objekte hat eine Position, an der es gezählt werden könnte.</translation>
    </message>
    <message>
      <source>None of the points has a location to count it at.</source>
      <translation>Keiner der Punkte hat eine Position, an der er gezählt werden könnte.</translation>
    </message>
    <message>
      <source>None reaches it in the labels so far.</source>
      <translation>In den bisherigen Bewertungen erreicht es keine.</translation>
    </message>
    <message>
      <source>Not decided yet.</source>
      <translation>Noch nicht entschieden.</translation>
    </message>
    <message>
      <source>Not found: {reason}</source>
      <translation>Nicht gefunden: {reason}</translation>
    </message>
    <message>
      <source>Not in the queue; {key} returns.</source>
      <translation>Nicht in der Warteschlange; zurück mit {key}.</translation>
    </message>
    <message>
      <source>Not shown: {count:,} records far from the rest or with no location.</source>
      <translation>Nicht gezeigt: {count:,} Datensätze fern der übrigen oder ohne Position.</translation>
    </message>
    <message>
      <source>Not shown: {count} record far from the rest or with no location.</source>
      <translation>Nicht gezeigt: {count} Datensatz fern der übrigen oder ohne Position.</translation>
    </message>
    <message>
      <source>Not yet within {points:g} points.</source>
      <translation>Noch nicht auf {points:g} Punkte genau.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Notiz</translation>
    </message>
    <message>
      <source>Note ({key})</source>
      <translation>Notiz ({key})</translation>
    </message>
    <message>
      <source>Nothing has been answered twice yet. Do a blind second pass first.</source>
      <translation>Noch wurde nichts zweimal beantwortet. Machen Sie zuerst einen blinden zweiten Durchgang.</translation>
    </message>
    <message>
      <source>Nothing is left to label</source>
      <translation>Nichts mehr zu bewerten</translation>
    </message>
    <message>
      <source>Nothing is left to label.</source>
      <translation>Es ist nichts mehr zu bewerten.</translation>
    </message>
    <message>
      <source>Nothing is undecided, so nothing was drawn.</source>
      <translation>Nichts ist unentschieden, daher wurde nichts gezogen.</translation>
    </message>
    <message>
      <source>Now and then one tile is plainly wrong on purpose, and is never stored. If you confirm it, the screen is not saved. The report counts these.</source>
      <translation>Ab und zu ist eine Kachel absichtlich klar falsch; sie wird nie gespeichert. Bestätigen Sie sie, wird die Seite nicht gespeichert. Der Bericht zählt diese Fälle.</translation>
    </message>
    <message>
      <source>Number of OSM features</source>
      <translation>Anzahl der OSM-Objekte</translation>
    </message>
    <message>
      <source>Number of labelled records that count</source>
      <translation>Anzahl der zählenden bewerteten Datensätze</translation>
    </message>
    <message>
      <source>Number of new verdicts</source>
      <translation>Anzahl neuer Urteile</translation>
    </message>
    <message>
      <source>Number of records</source>
      <translation>Anzahl der Datensätze</translation>
    </message>
    <message>
      <source>Number of records in this draw</source>
      <translation>Anzahl der Datensätze in dieser Ziehung</translation>
    </message>
    <message>
      <source>Number of records with a proposal</source>
      <translation>Anzahl der Datensätze mit Vorschlag</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Anzahl der Zeilen</translation>
    </message>
    <message>
      <source>Number of strata</source>
      <translation>Anzahl der Schichten</translation>
    </message>
    <message>
      <source>Number of tasks</source>
      <translation>Anzahl der Aufgaben</translation>
    </message>
    <message>
      <source>Number of the slice to act on</source>
      <translation>Nummer der zu bearbeitenden Teilmenge</translation>
    </message>
    <message>
      <source>OSM class column or tag</source>
      <translation>Spalte oder Tag der OSM-Klasse</translation>
    </message>
    <message>
      <source>OSM data</source>
      <translation>OSM-Daten</translation>
    </message>
    <message>
      <source>OSM features</source>
      <translation>OSM-Objekte</translation>
    </message>
    <message>
      <source>OSM features per km², counted in a {side:g} km square</source>
      <translation>OSM-Objekte je km², gezählt in einem Quadrat von {side:g} km</translation>
    </message>
    <message>
      <source>OSM features that no record claims…</source>
      <translation>OSM-Objekte, die kein Datensatz beansprucht…</translation>
    </message>
    <message>
      <source>OSM features: {added:,} added, {removed:,} removed.</source>
      <translation>OSM-Objekte: {added:,} hinzugefügt, {removed:,} entfernt.</translation>
    </message>
    <message>
      <source>OSM id</source>
      <translation>OSM-ID</translation>
    </message>
    <message>
      <source>OSM id column</source>
      <translation>Spalte der OSM-ID</translation>
    </message>
    <message>
      <source>OSM id column of the true pairs</source>
      <translation>Spalte der OSM-IDs in den wahren Paaren</translation>
    </message>
    <message>
      <source>OSM lines</source>
      <translation>OSM-Linien</translation>
    </message>
    <message>
      <source>OSM name column or tag</source>
      <translation>Spalte oder Tag des OSM-Namens</translation>
    </message>
    <message>
      <source>OSM outlines</source>
      <translation>OSM-Umrisse</translation>
    </message>
    <message>
      <source>OSM tag</source>
      <translation>OSM-Tag</translation>
    </message>
    <message>
      <source>OSM tag that holds record ids</source>
      <translation>OSM-Tag mit den Datensatz-IDs</translation>
    </message>
    <message>
      <source>OSM tag {key}</source>
      <translation>OSM-Tag {key}</translation>
    </message>
    <message>
      <source>Of several proposed features, the best counts.</source>
      <translation>Von mehreren vorgeschlagenen Objekten zählt das beste.</translation>
    </message>
    <message>
      <source>Of the counterparts: {shares}.</source>
      <translation>Von den Gegenstücken: {shares}.</translation>
    </message>
    <message>
      <source>Of the records with links, {share} are only partly right: they have a right link, and a wrong or a missing one too.</source>
      <translation>Von den Datensätzen mit Verknüpfungen sind {share} nur teilweise richtig: Sie haben eine richtige Verknüpfung, dazu eine falsche oder fehlende.</translation>
    </message>
    <message>
      <source>Of the regions, {keys}.</source>
      <translation>Für die Regionen gilt: {keys}.</translation>
    </message>
    <message>
      <source>Of their links {share} are right{against}.</source>
      <translation>Von ihren Verknüpfungen sind {share} richtig{against}.</translation>
    </message>
    <message>
      <source>Of these {share} are right{against}.</source>
      <translation>Davon sind {share} richtig{against}.</translation>
    </message>
    <message>
      <source>Of {count:,} classes, the commonest are shown.</source>
      <translation>Von {count:,} Klassen werden die häufigsten gezeigt.</translation>
    </message>
    <message>
      <source>Off unless asked for: the figures may steer your answers.</source>
      <translation>Nur auf Wunsch: Die Kennzahlen können Ihre Antworten beeinflussen.</translation>
    </message>
    <message>
      <source>Oldest run first</source>
      <translation>Ältester Lauf zuerst</translation>
    </message>
    <message>
      <source>One stratum</source>
      <translation>Eine Schicht</translation>
    </message>
    <message>
      <source>Only each record's best candidate is scored. If the run means the others as links too, let the study count links.</source>
      <translation>Nur der beste Kandidat jedes Datensatzes wird ausgewertet. Meint der Lauf auch die anderen als Verknüpfungen, lassen Sie die Studie Verknüpfungen zählen.</translation>
    </message>
    <message>
      <source>Only forecast</source>
      <translation>Nur vorhersagen</translation>
    </message>
    <message>
      <source>Only proposals were judged. No search for missed counterparts counts.</source>
      <translation>Es wurden nur Vorschläge beurteilt. Keine Suche nach verpassten Gegenstücken zählt.</translation>
    </message>
    <message>
      <source>Only this one</source>
      <translation>Nur diese</translation>
    </message>
    <message>
      <source>Only this stratum, region or other label</source>
      <translation>Nur diese Schicht, Region oder Ausprägung</translation>
    </message>
    <message>
      <source>Only unsure and disputed</source>
      <translation>Nur unsichere und strittige</translation>
    </message>
    <message>
      <source>Only unsure answers are left to settle.</source>
      <translation>Nur unsichere Antworten sind noch zu klären.</translation>
    </message>
    <message>
      <source>Only {name}</source>
      <translation>Nur {name}</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Offen</translation>
    </message>
    <message>
      <source>Open a study</source>
      <translation>Studie öffnen</translation>
    </message>
    <message>
      <source>Open a study…</source>
      <translation>Studie öffnen…</translation>
    </message>
    <message>
      <source>Open or set up a study with a run first.</source>
      <translation>Öffnen oder erstellen Sie zuerst eine Studie mit einem Lauf.</translation>
    </message>
    <message>
      <source>Open questions</source>
      <translation>Offene Fragen</translation>
    </message>
    <message>
      <source>Open questions…</source>
      <translation>Offene Fragen…</translation>
    </message>
    <message>
      <source>Open the attribute table</source>
      <translation>Attributtabelle öffnen</translation>
    </message>
    <message>
      <source>Open the place in JOSM</source>
      <translation>Den Ort in JOSM öffnen</translation>
    </message>
    <message>
      <source>Open the place on openstreetmap.org</source>
      <translation>Ort auf openstreetmap.org öffnen</translation>
    </message>
    <message>
      <source>Open the record on the Label page (double click)</source>
      <translation>Den Datensatz auf der Seite Bewerten öffnen (Doppelklick)</translation>
    </message>
    <message>
      <source>Open the record's feature on openstreetmap.org</source>
      <translation>Objekt des Datensatzes auf openstreetmap.org öffnen</translation>
    </message>
    <message>
      <source>Open {file}</source>
      <translation>{file} öffnen</translation>
    </message>
    <message>
      <source>OpenStreetMap basemap</source>
      <translation>OpenStreetMap-Hintergrundkarte</translation>
    </message>
    <message>
      <source>Opening the study</source>
      <translation>Studie wird geöffnet</translation>
    </message>
    <message>
      <source>Other promises</source>
      <translation>Andere Zusagen</translation>
    </message>
    <message>
      <source>Other ways to count</source>
      <translation>Andere Zählweisen</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Befund</translation>
    </message>
    <message>
      <source>Outcome: {outcome}</source>
      <translation>Befund: {outcome}</translation>
    </message>
    <message>
      <source>Outcomes</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Outcomes of the sampled records…</source>
      <translation>Befunde der gezogenen Datensätze…</translation>
    </message>
    <message>
      <source>Outline a region on the map, to get figures for it</source>
      <translation>Eine Region auf der Karte umreißen, um Kennzahlen für sie zu erhalten</translation>
    </message>
    <message>
      <source>Overall</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <source>Overall, {changes}.</source>
      <translation>Insgesamt ändert sich: {changes}.</translation>
    </message>
    <message>
      <source>Overlap of the bounding boxes</source>
      <translation>Überlappung der Begrenzungsrahmen</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>Overview of all records and proposals</source>
      <translation>Übersicht aller Datensätze und Vorschläge</translation>
    </message>
    <message>
      <source>Pairs added from the tag '{key}': {count:,}.</source>
      <translation>Aus dem Tag „{key}“ ergänzte Paare: {count:,}.</translation>
    </message>
    <message>
      <source>Parks and woods</source>
      <translation>Parks und Wälder</translation>
    </message>
    <message>
      <source>Part of the region lies off this map's globe.</source>
      <translation>Ein Teil der Region liegt außerhalb des Globus dieser Karte.</translation>
    </message>
    <message>
      <source>Partly right</source>
      <translation>Teils richtig</translation>
    </message>
    <message>
      <source>Passed</source>
      <translation>Bestanden</translation>
    </message>
    <message>
      <source>Pick a layer, or add one from a file.</source>
      <translation>Wählen Sie einen Layer oder fügen Sie einen aus einer Datei hinzu.</translation>
    </message>
    <message>
      <source>Pile</source>
      <translation>Stapel</translation>
    </message>
    <message>
      <source>Piles</source>
      <translation>Stapel</translation>
    </message>
    <message>
      <source>Piles by stratum</source>
      <translation>Stapel nach Schicht</translation>
    </message>
    <message>
      <source>Pin the baseline</source>
      <translation>Referenz fixieren</translation>
    </message>
    <message>
      <source>Pinning the baseline</source>
      <translation>Referenz wird fixiert</translation>
    </message>
    <message>
      <source>Place names</source>
      <translation>Ortsnamen</translation>
    </message>
    <message>
      <source>Placing records in polygons</source>
      <translation>Datensätze werden Polygonen zugeordnet</translation>
    </message>
    <message>
      <source>Plan of the sample</source>
      <translation>Plan der Stichprobe</translation>
    </message>
    <message>
      <source>Planning…</source>
      <translation>Planung…</translation>
    </message>
    <message>
      <source>Point at a tile to compare all its fields.</source>
      <translation>Zeigen Sie auf eine Kachel, um alle ihre Felder zu vergleichen.</translation>
    </message>
    <message>
      <source>Points either way: a forecast of half the 95% interval's width</source>
      <translation>Punkte nach oben und unten: die erwartete halbe Breite des 95%-Intervalls</translation>
    </message>
    <message>
      <source>Points to gain</source>
      <translation>Möglicher Gewinn</translation>
    </message>
    <message>
      <source>Polygons</source>
      <translation>Polygone</translation>
    </message>
    <message>
      <source>Polygons' class column</source>
      <translation>Klassenspalte der Polygone</translation>
    </message>
    <message>
      <source>Polygons' density column</source>
      <translation>Dichtespalte der Polygone</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Precision and recall</source>
      <translation>Präzision und Recall</translation>
    </message>
    <message>
      <source>Precision and recall are unknown until one is labelled.</source>
      <translation>Präzision und Recall sind unbekannt, bis eine bewertet ist.</translation>
    </message>
    <message>
      <source>Precision and recall by stratum</source>
      <translation>Präzision und Recall je Schicht</translation>
    </message>
    <message>
      <source>Precision and recall by threshold</source>
      <translation>Präzision und Recall nach Schwelle</translation>
    </message>
    <message>
      <source>Precision and recall in one</source>
      <translation>Präzision und Recall in einem</translation>
    </message>
    <message>
      <source>Precision for an import, recall for an enrichment</source>
      <translation>Präzision für einen Import, Recall für eine Anreicherung</translation>
    </message>
    <message>
      <source>Precision is the share of proposed matches that are right. Recall is the share of the records with a counterpart in OSM that get it.</source>
      <translation>Die Präzision ist der Anteil der vorgeschlagenen Zuordnungen, die richtig sind. Der Recall ist der Anteil der Datensätze mit Gegenstück in OSM, die es erhalten.</translation>
    </message>
    <message>
      <source>Precision where a feature is shared</source>
      <translation>Präzision bei mehrfach vorgeschlagenem Objekt</translation>
    </message>
    <message>
      <source>Precision {precision}, recall {recall}.</source>
      <translation>Präzision {precision}, Recall {recall}.</translation>
    </message>
    <message>
      <source>Precision@1</source>
      <translation>Präzision@1</translation>
    </message>
    <message>
      <source>Precision@N</source>
      <translation>Präzision@N</translation>
    </message>
    <message>
      <source>Precision@{top}: of the records that have a counterpart, the share with one among the run's first {top} candidates, whatever the threshold</source>
      <translation>Präzision@{top}: unter den Datensätzen mit Gegenstück der Anteil, bei dem eines unter den ersten {top} Kandidaten des Laufs ist, unabhängig von der Schwelle</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>Vorhergesagt</translation>
    </message>
    <message>
      <source>Preparing the queue…</source>
      <translation>Warteschlange wird vorbereitet…</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Promise</source>
      <translation>Zusage</translation>
    </message>
    <message>
      <source>Proposal</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>Proposals</source>
      <translation>Vorschläge</translation>
    </message>
    <message>
      <source>Proposals of {run}</source>
      <translation>Vorschläge von {run}</translation>
    </message>
    <message>
      <source>Proposals only, with no searching</source>
      <translation>Nur Vorschläge, ohne Suchen</translation>
    </message>
    <message>
      <source>Proposals that share a feature</source>
      <translation>Vorschläge mit geteiltem Objekt</translation>
    </message>
    <message>
      <source>Proposals that would edit the wrong feature</source>
      <translation>Vorschläge, die das falsche Objekt ändern würden</translation>
    </message>
    <message>
      <source>Proposals: {count:,}</source>
      <translation>Vorschläge: {count:,}</translation>
    </message>
    <message>
      <source>Proposed</source>
      <translation>Vorgeschlagen</translation>
    </message>
    <message>
      <source>Provisional</source>
      <translation>Vorläufig</translation>
    </message>
    <message>
      <source>Provisional: {count:,} open.</source>
      <translation>Vorläufig: {count:,} offen.</translation>
    </message>
    <message>
      <source>Publish the labellers' notes</source>
      <translation>Notizen der Bewertenden veröffentlichen</translation>
    </message>
    <message>
      <source>QGIS cannot place this record in the project's CRS. Choose another.</source>
      <translation>QGIS kann diesen Datensatz im KBS des Projekts nicht darstellen. Wählen Sie ein anderes.</translation>
    </message>
    <message>
      <source>QGIS cannot read the layer {name}.</source>
      <translation>QGIS kann den Layer {name} nicht lesen.</translation>
    </message>
    <message>
      <source>QGIS reads '{column}' as numbers, so ids such as 01 and 001 look alike in a filtered or edited layer. Add the layer again with that field as text.</source>
      <translation>QGIS liest „{column}“ als Zahlen. In einem gefilterten oder bearbeiteten Layer sehen IDs wie 01 und 001 daher gleich aus. Fügen Sie den Layer erneut hinzu, mit diesem Feld als Text.</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Frage</translation>
    </message>
    <message>
      <source>Random among changed records</source>
      <translation>Zufällig unter den geänderten Datensätzen</translation>
    </message>
    <message>
      <source>Random, in place of labels that a run has seen</source>
      <translation>Zufällig, anstelle von Bewertungen, die ein Lauf gesehen hat</translation>
    </message>
    <message>
      <source>Random, with more of the likely errors (focused)</source>
      <translation>Zufällig, mit mehr der wahrscheinlichen Fehler (gezielt)</translation>
    </message>
    <message>
      <source>Rank of the score</source>
      <translation>Rang des Scores</translation>
    </message>
    <message>
      <source>Ranking candidates</source>
      <translation>Kandidaten werden gereiht</translation>
    </message>
    <message>
      <source>Raw</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Reach</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Read again</source>
      <translation>Neu lesen</translation>
    </message>
    <message>
      <source>Reading a raster needs GDAL's Python bindings. Do this in QGIS, which has them, or install the package 'gdal'.</source>
      <translation>Zum Lesen eines Rasters werden die Python-Bindungen von GDAL gebraucht. Tun Sie dies in QGIS, das sie mitbringt, oder installieren Sie das Paket „gdal“.</translation>
    </message>
    <message>
      <source>Reading the OSM features</source>
      <translation>OSM-Objekte werden gelesen</translation>
    </message>
    <message>
      <source>Reading the labels</source>
      <translation>Bewertungen werden gelesen</translation>
    </message>
    <message>
      <source>Reading the raster</source>
      <translation>Raster wird gelesen</translation>
    </message>
    <message>
      <source>Reading the records</source>
      <translation>Datensätze werden gelesen</translation>
    </message>
    <message>
      <source>Reading the run</source>
      <translation>Lauf wird gelesen</translation>
    </message>
    <message>
      <source>Reading {file}</source>
      <translation>{file} wird gelesen</translation>
    </message>
    <message>
      <source>Reads a matcher's output into the study. Columns that are left empty are guessed. The threshold is inclusive. The labels that the study has count for the new run too. A run that replaces another keeps its threshold and the direction of its scores.</source>
      <translation>Liest die Ausgabe eines Matchers in die Studie. Leer gelassene Spalten werden erraten. Die Schwelle gilt einschließlich. Die vorhandenen Bewertungen zählen auch für den neuen Lauf. Ein Lauf, der einen anderen ersetzt, behält dessen Schwelle und die Richtung der Scores.</translation>
    </message>
    <message>
      <source>Reads the records and the OSM data into a new study, stratified by density and class. Columns that are left empty are guessed. An existing file is never overwritten. A study asked for as a temporary file is kept in the QGIS profile instead, so that its labels outlast QGIS. The study holds every column of the records that is not left out, and the log lists them.</source>
      <translation>Liest die Datensätze und die OSM-Daten in eine neue Studie, geschichtet nach Dichte und Klasse. Leer gelassene Spalten werden erraten. Eine vorhandene Datei wird nie überschrieben. Eine als temporäre Datei angeforderte Studie wird stattdessen im QGIS-Profil abgelegt, damit ihre Bewertungen nach dem Beenden von QGIS erhalten bleiben. Die Studie enthält jede nicht weggelassene Spalte der Datensätze; das Protokoll listet sie auf.</translation>
    </message>
    <message>
      <source>Reason for review</source>
      <translation>Grund für die Prüfung</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Recall by radius</source>
      <translation>Recall nach Radius</translation>
    </message>
    <message>
      <source>Recall lost</source>
      <translation>Recall-Verlust</translation>
    </message>
    <message>
      <source>Recent studies</source>
      <translation>Zuletzt verwendete Studien</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Datensatz</translation>
    </message>
    <message>
      <source>Record (click to revisit)</source>
      <translation>Datensatz (Klick öffnet ihn)</translation>
    </message>
    <message>
      <source>Record id column</source>
      <translation>Spalte der Datensatz-ID</translation>
    </message>
    <message>
      <source>Record id column of the true pairs</source>
      <translation>Spalte der Datensatz-IDs in den wahren Paaren</translation>
    </message>
    <message>
      <source>Record is in OSM</source>
      <translation>Datensatz ist in OSM</translation>
    </message>
    <message>
      <source>Record is not in OSM</source>
      <translation>Datensatz ist nicht in OSM</translation>
    </message>
    <message>
      <source>Record: {name}. Right-click to label it.</source>
      <translation>Datensatz: {name}. Rechtsklick zum Bewerten.</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>Records (zoom in for all)</source>
      <translation>Datensätze (für alle hineinzoomen)</translation>
    </message>
    <message>
      <source>Records for which they are all (SQL)</source>
      <translation>Datensätze, für die sie vollständig sind (SQL)</translation>
    </message>
    <message>
      <source>Records left for review: {count:,}, or about {time} of work.</source>
      <translation>Noch zu prüfende Datensätze: {count:,}, also etwa {time} Arbeit.</translation>
    </message>
    <message>
      <source>Records that a Conflator preview omits</source>
      <translation>Datensätze, die eine Conflator-Vorschau auslässt</translation>
    </message>
    <message>
      <source>Records that are left for people</source>
      <translation>Datensätze, die Menschen prüfen müssen</translation>
    </message>
    <message>
      <source>Records that are safe to create in OSM</source>
      <translation>Datensätze, die sicher in OSM angelegt werden können</translation>
    </message>
    <message>
      <source>Records that claim the feature</source>
      <translation>Datensätze, die das Objekt beanspruchen</translation>
    </message>
    <message>
      <source>Records that lose their proposal become duplicates if you add them. For an import, use Decide.</source>
      <translation>Datensätze, die ihren Vorschlag verlieren, werden beim Hinzufügen zu Duplikaten. Nutzen Sie für einen Import „Entscheiden“.</translation>
    </message>
    <message>
      <source>Records that the intervals are for</source>
      <translation>Datensätze, für die die Intervalle gelten</translation>
    </message>
    <message>
      <source>Records to add</source>
      <translation>Hinzuzufügende Datensätze</translation>
    </message>
    <message>
      <source>Records to ask again, as their data has changed: {count:,}.</source>
      <translation>Datensätze, die wegen geänderter Daten erneut abgefragt werden: {count:,}.</translation>
    </message>
    <message>
      <source>Records to review</source>
      <translation>Zu prüfende Datensätze</translation>
    </message>
    <message>
      <source>Records to sample</source>
      <translation>Datensätze für die Stichprobe</translation>
    </message>
    <message>
      <source>Records to update</source>
      <translation>Datensätze zum Ändern</translation>
    </message>
    <message>
      <source>Records whose match in OSM is safe to apply</source>
      <translation>Datensätze, deren Zuordnung in OSM sicher übernommen werden kann</translation>
    </message>
    <message>
      <source>Records with a counterpart</source>
      <translation>Datensätze mit Gegenstück</translation>
    </message>
    <message>
      <source>Records with a link to a feature that is linked to another record too: {count:,}.</source>
      <translation>Datensätze mit einer Verknüpfung zu einem Objekt, das auch mit einem anderen Datensatz verknüpft ist: {count:,}.</translation>
    </message>
    <message>
      <source>Records with a rarer value: {count:,}.</source>
      <translation>Datensätze mit einem selteneren Wert: {count:,}.</translation>
    </message>
    <message>
      <source>Records with an answer from before their data changed, which was left out: {count:,}. To confirm such answers, import a file that answers just the queue.</source>
      <translation>Datensätze mit einer Antwort aus der Zeit vor der Änderung ihrer Daten, die ausgelassen wurde: {count:,}. Um solche Antworten zu bestätigen, importieren Sie eine Datei, die nur die Warteschlange beantwortet.</translation>
    </message>
    <message>
      <source>Records: the best link of each</source>
      <translation>Datensätze: je die beste Verknüpfung</translation>
    </message>
    <message>
      <source>Records: {added:,} added, {removed:,} removed.</source>
      <translation>Datensätze: {added:,} hinzugefügt, {removed:,} entfernt.</translation>
    </message>
    <message>
      <source>Records: {count:,}</source>
      <translation>Datensätze: {count:,}</translation>
    </message>
    <message>
      <source>Records: {records:,}, of which {proposals:,} with a proposal.</source>
      <translation>Datensätze: {records:,}, davon {proposals:,} mit Vorschlag.</translation>
    </message>
    <message>
      <source>Region</source>
      <translation>Region</translation>
    </message>
    <message>
      <source>Region layer</source>
      <translation>Regionslayer</translation>
    </message>
    <message>
      <source>Region name column</source>
      <translation>Spalte der Regionsnamen</translation>
    </message>
    <message>
      <source>Region {number}</source>
      <translation>Region {number}</translation>
    </message>
    <message>
      <source>Regions from a layer</source>
      <translation>Regionen aus einem Layer</translation>
    </message>
    <message>
      <source>Regression in: {strata}</source>
      <translation>Regression in: {strata}</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>Neu bewerten</translation>
    </message>
    <message>
      <source>Remove a draw that was made by mistake. Labels stay.</source>
      <translation>Eine versehentliche Ziehung entfernen. Bewertungen bleiben.</translation>
    </message>
    <message>
      <source>Remove a run</source>
      <translation>Lauf entfernen</translation>
    </message>
    <message>
      <source>Remove the run “{run}”? Every label is kept.</source>
      <translation>Den Lauf „{run}“ entfernen? Alle Bewertungen bleiben erhalten.</translation>
    </message>
    <message>
      <source>Remove this draw? Its labels stay in the study, and count again when another draw reaches them.

Never remove a draw because of what its labels show.</source>
      <translation>Diese Ziehung entfernen? Ihre Bewertungen bleiben in der Studie und zählen wieder, wenn eine andere Ziehung sie erreicht.

Entfernen Sie eine Ziehung nie wegen dessen, was ihre Bewertungen zeigen.</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Entfernen…</translation>
    </message>
    <message>
      <source>Removing the draw</source>
      <translation>Ziehung wird entfernt</translation>
    </message>
    <message>
      <source>Removing the run</source>
      <translation>Lauf wird entfernt</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <source>Rename the region</source>
      <translation>Region umbenennen</translation>
    </message>
    <message>
      <source>Replace a run of the same name</source>
      <translation>Gleichnamigen Lauf ersetzen</translation>
    </message>
    <message>
      <source>Replace existing tables and layers</source>
      <translation>Vorhandene Tabellen und Layer ersetzen</translation>
    </message>
    <message>
      <source>Replaces the study's strata with the cross of what is chosen; with nothing chosen there is one stratum. Every label is kept. Density is that of the records unless another source is given.</source>
      <translation>Ersetzt die Schichten der Studie durch die Kreuzung der gewählten Merkmale; ohne Auswahl gibt es eine Schicht. Alle Bewertungen bleiben erhalten. Es gilt die Dichte der Datensätze, sofern keine andere Quelle angegeben ist.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Report…</source>
      <translation>Bericht…</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Reshape</source>
      <translation>Umformen</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Result of the target</source>
      <translation>Ergebnis für den Zielwert</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Prüfen</translation>
    </message>
    <message>
      <source>Roads</source>
      <translation>Straßen</translation>
    </message>
    <message>
      <source>Rows after a record's best: {count:,}. What are they?</source>
      <translation>Zeilen nach der jeweils besten: {count:,}. Was sind sie?</translation>
    </message>
    <message>
      <source>Rows are the class of a record's true counterpart and columns that of the proposed feature, with {none} for no feature. A cell has the estimated number of records, then the number labelled in square brackets.</source>
      <translation>Die Zeilen sind die Klasse des wahren Gegenstücks eines Datensatzes, die Spalten die des vorgeschlagenen Objekts; {none} steht für kein Objekt. Eine Zelle enthält die geschätzte Zahl der Datensätze und in eckigen Klammern die der bewerteten.</translation>
    </message>
    <message>
      <source>Rows merged with others of the same id: {n:,}.</source>
      <translation>Mit anderen derselben ID zusammengeführte Zeilen: {n:,}.</translation>
    </message>
    <message>
      <source>Rows that pass the threshold but are not their record's best, and so go unscored: {count:,}. If they are links, have the study count links. If they are runners-up, say so with {@best_only}.</source>
      <translation>Zeilen, die die Schwelle erreichen, aber nicht die besten ihres Datensatzes sind und daher unbewertet bleiben: {count:,}. Sind es Verknüpfungen, lassen Sie die Studie Verknüpfungen zählen. Sind es Nachrücker, geben Sie das mit {@best_only} an.</translation>
    </message>
    <message>
      <source>Rows: {rows}. Columns: {columns}.</source>
      <translation>Zeilen: {rows}. Spalten: {columns}.</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Regel</translation>
    </message>
    <message>
      <source>Rule…</source>
      <translation>Regel…</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Run '{name}' has a proposal for {proposed:,} of {count:,} records.</source>
      <translation>Lauf „{name}“ hat für {proposed:,} von {count:,} Datensätzen einen Vorschlag.</translation>
    </message>
    <message>
      <source>Run '{name}' has a proposal for {proposed} of {count} record.</source>
      <translation>Lauf „{name}“ hat für {proposed} von {count} Datensatz einen Vorschlag.</translation>
    </message>
    <message>
      <source>Run '{name}' has no scores, so a threshold cannot apply. Name the score column, or leave the threshold out.</source>
      <translation>Lauf „{name}“ hat keine Scores, daher kann keine Schwelle gelten. Geben Sie die Score-Spalte an oder lassen Sie die Schwelle weg.</translation>
    </message>
    <message>
      <source>Run '{name}' has no scores, so it has no threshold to set.</source>
      <translation>Lauf „{name}“ hat keine Scores und daher keine einstellbare Schwelle.</translation>
    </message>
    <message>
      <source>Run '{name}' is pinned as the baseline, so it cannot change. Unpin it first, or pin another run.</source>
      <translation>Der Lauf '{name}' ist als Referenz fixiert und kann sich daher nicht ändern. Lösen Sie ihn zuerst, oder fixieren Sie einen anderen.</translation>
    </message>
    <message>
      <source>Run '{name}' was removed from this study, and stays out.</source>
      <translation>Lauf „{name}“ wurde aus dieser Studie entfernt und bleibt draußen.</translation>
    </message>
    <message>
      <source>Run (the newest if empty)</source>
      <translation>Lauf (leer: der neueste)</translation>
    </message>
    <message>
      <source>Run minus baseline, in points, with 95% intervals.</source>
      <translation>Lauf minus Referenz, in Punkten, mit 95%-Intervallen.</translation>
    </message>
    <message>
      <source>Run name</source>
      <translation>Name des Laufs</translation>
    </message>
    <message>
      <source>Run this in Terminal:</source>
      <translation>Führen Sie dies im Terminal aus:</translation>
    </message>
    <message>
      <source>Run this in a terminal:</source>
      <translation>Führen Sie dies in einem Terminal aus:</translation>
    </message>
    <message>
      <source>Run whose review pile to split instead</source>
      <translation>Lauf, dessen Prüfstapel stattdessen aufgeteilt wird</translation>
    </message>
    <message>
      <source>Runners-up: only the best is a match</source>
      <translation>Nachrücker: nur die beste ist ein Treffer</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>Runs '{baseline}' and '{run}' propose the same, so nothing was drawn.</source>
      <translation>Die Läufe „{baseline}“ und „{run}“ schlagen dasselbe vor, daher wurde nichts gezogen.</translation>
    </message>
    <message>
      <source>SQL, such as type = 'school'</source>
      <translation>SQL, etwa type = 'school'</translation>
    </message>
    <message>
      <source>Same</source>
      <translation>Gleich</translation>
    </message>
    <message>
      <source>Same, but</source>
      <translation>Gleich, aber</translation>
    </message>
    <message>
      <source>Same, but flagged as</source>
      <translation>Gleich, aber markiert als</translation>
    </message>
    <message>
      <source>Same, but: {flag}</source>
      <translation>Gleich, aber: {flag}</translation>
    </message>
    <message>
      <source>Same: {numbers}</source>
      <translation>Gleich: {numbers}</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Stichprobe</translation>
    </message>
    <message>
      <source>Sample for run</source>
      <translation>Stichprobe für Lauf</translation>
    </message>
    <message>
      <source>Sample more</source>
      <translation>Mehr ziehen</translation>
    </message>
    <message>
      <source>Sample the changed records where the check is undecided, and label them</source>
      <translation>Aus den geänderten Datensätzen ziehen, wo die Prüfung unentschieden ist, und sie bewerten</translation>
    </message>
    <message>
      <source>Sample what changed</source>
      <translation>Stichprobe aus den Änderungen ziehen</translation>
    </message>
    <message>
      <source>Sampled</source>
      <translation>Probe</translation>
    </message>
    <message>
      <source>Sampled records that are not labelled yet</source>
      <translation>Gezogene Datensätze, die noch nicht bewertet sind</translation>
    </message>
    <message>
      <source>Samples the records on which two runs differ, which settles a check with the fewest labels. With no size, it draws the next round in the strata where the check is undecided.</source>
      <translation>Zieht aus den Datensätzen, in denen sich zwei Läufe unterscheiden; das entscheidet eine Prüfung mit den wenigsten Bewertungen. Ohne Umfang wird die nächste Runde in den Schichten gezogen, in denen die Prüfung unentschieden ist.</translation>
    </message>
    <message>
      <source>Sample…</source>
      <translation>Stichprobe…</translation>
    </message>
    <message>
      <source>Save a copy</source>
      <translation>Kopie speichern</translation>
    </message>
    <message>
      <source>Save a copy…</source>
      <translation>Kopie speichern…</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Speichern als</translation>
    </message>
    <message>
      <source>Save the report</source>
      <translation>Bericht speichern</translation>
    </message>
    <message>
      <source>Save the study as</source>
      <translation>Studie speichern als</translation>
    </message>
    <message>
      <source>Save the table</source>
      <translation>Tabelle speichern</translation>
    </message>
    <message>
      <source>Save this raster as a file of its own, such as a GeoTIFF.</source>
      <translation>Speichern Sie dieses Raster als eigene Datei, etwa als GeoTIFF.</translation>
    </message>
    <message>
      <source>Saved the run '{name}'.</source>
      <translation>Der Lauf '{name}' wurde gespeichert.</translation>
    </message>
    <message>
      <source>Saved the run {name}.</source>
      <translation>Lauf {name} gespeichert.</translation>
    </message>
    <message>
      <source>Saved {count:,} rows to {file}.</source>
      <translation>{count:,} Zeilen in {file} gespeichert.</translation>
    </message>
    <message>
      <source>Saved {file} with {count} strata and seed {seed}.</source>
      <translation>{file} mit {count} Schichten und Zufallssaat {seed} gespeichert.</translation>
    </message>
    <message>
      <source>Saved {file} with {count} stratum and seed {seed}.</source>
      <translation>{file} mit {count} Schicht und Zufallssaat {seed} gespeichert.</translation>
    </message>
    <message>
      <source>Saved {file}.</source>
      <translation>{file} gespeichert.</translation>
    </message>
    <message>
      <source>Saved {name}. Next, draw a sample to label.</source>
      <translation>{name} ist gespeichert. Ziehen Sie nun eine Stichprobe zum Bewerten.</translation>
    </message>
    <message>
      <source>Saving the decisions</source>
      <translation>Entscheidungen werden gespeichert</translation>
    </message>
    <message>
      <source>Saving the labels</source>
      <translation>Bewertungen werden gespeichert</translation>
    </message>
    <message>
      <source>Saving the merge</source>
      <translation>Zusammenführung wird gespeichert</translation>
    </message>
    <message>
      <source>Saving the rule</source>
      <translation>Regel wird gespeichert</translation>
    </message>
    <message>
      <source>Saving the run</source>
      <translation>Lauf wird gespeichert</translation>
    </message>
    <message>
      <source>Saving the sample</source>
      <translation>Stichprobe wird gespeichert</translation>
    </message>
    <message>
      <source>Saving the strata</source>
      <translation>Schichten werden gespeichert</translation>
    </message>
    <message>
      <source>Saving the study</source>
      <translation>Studie wird gespeichert</translation>
    </message>
    <message>
      <source>Say when a record and a feature count as the same. The report quotes the rule, and each label remembers the version that it was given under.</source>
      <translation>Legen Sie fest, wann ein Datensatz und ein Objekt als gleich gelten. Der Bericht zitiert die Regel, und jede Bewertung merkt sich die Version, unter der sie abgegeben wurde.</translation>
    </message>
    <message>
      <source>Say where it is now, or make the strata without it.</source>
      <translation>Geben Sie an, wo er jetzt liegt, oder bilden Sie die Schichten ohne ihn.</translation>
    </message>
    <message>
      <source>Say where to save the study.</source>
      <translation>Geben Sie an, wo die Studie gespeichert wird.</translation>
    </message>
    <message>
      <source>Say which column of the polygons names the regions.</source>
      <translation>Geben Sie an, welche Spalte der Polygone die Regionen benennt.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Score a run</source>
      <translation>Lauf auswerten</translation>
    </message>
    <message>
      <source>Score a run against true pairs</source>
      <translation>Lauf an wahren Paaren bewerten</translation>
    </message>
    <message>
      <source>Score column</source>
      <translation>Score-Spalte</translation>
    </message>
    <message>
      <source>Score every run</source>
      <translation>Alle Läufe auswerten</translation>
    </message>
    <message>
      <source>Score intervals for ratios of weighted totals, for more records like these; Wilson's where a stratum has one simple sample</source>
      <translation>Score-Intervalle für Quotienten gewichteter Summen, für weitere Datensätze dieser Art; nach Wilson, wo eine Schicht eine einzige einfache Stichprobe hat</translation>
    </message>
    <message>
      <source>Score intervals for ratios of weighted totals, for these very records (with the finite-population correction)</source>
      <translation>Score-Intervalle für Quotienten gewichteter Summen, für genau diese Datensätze (mit Endlichkeitskorrektur)</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Kennzahlen</translation>
    </message>
    <message>
      <source>Scores a matcher's output against a table of all true pairs: exactly, and with no study. A record that the table gives no pair has no counterpart.</source>
      <translation>Bewertet die Ausgabe eines Matchers an einer Tabelle aller wahren Paare: exakt und ohne Studie. Ein Datensatz ohne Paar in der Tabelle hat kein Gegenstück.</translation>
    </message>
    <message>
      <source>Scores by kind of match</source>
      <translation>Kennzahlen nach Art der Zuordnung</translation>
    </message>
    <message>
      <source>Scores by run</source>
      <translation>Kennzahlen nach Lauf</translation>
    </message>
    <message>
      <source>Scores by stratum</source>
      <translation>Kennzahlen nach Schicht</translation>
    </message>
    <message>
      <source>Scores: {worst} (worst) to {best}.</source>
      <translation>Scores: {worst} (schlechtester) bis {best}.</translation>
    </message>
    <message>
      <source>Scoring the run</source>
      <translation>Lauf wird ausgewertet</translation>
    </message>
    <message>
      <source>Searches every column for the few slices that hold most of a run's errors, or gives the figures by one column. One slice can be exported, sampled or sent to review.</source>
      <translation>Sucht in allen Spalten die wenigen Teilmengen mit den meisten Fehlern eines Laufs oder gibt die Werte nach einer Spalte aus. Eine Teilmenge lässt sich exportieren, beproben oder zur Prüfung geben.</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Suche…</translation>
    </message>
    <message>
      <source>See how the piles stand.</source>
      <translation>Sehen Sie sich die Stapel an.</translation>
    </message>
    <message>
      <source>See the Results tab, or choose a larger goal above.</source>
      <translation>Öffnen Sie die Ergebnisse, oder wählen Sie oben ein größeres Ziel.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Zufallssaat</translation>
    </message>
    <message>
      <source>Selected in the layer: {count:,}</source>
      <translation>Im Layer gewählt: {count:,}</translation>
    </message>
    <message>
      <source>Send it to review</source>
      <translation>Zur Prüfung geben</translation>
    </message>
    <message>
      <source>Send them all to review</source>
      <translation>Alle zur Prüfung geben</translation>
    </message>
    <message>
      <source>Sent back</source>
      <translation>Zurückgestellt</translation>
    </message>
    <message>
      <source>Set up</source>
      <translation>Einrichten</translation>
    </message>
    <message>
      <source>Set up or open a study first.</source>
      <translation>Erstellen oder öffnen Sie zuerst eine Studie.</translation>
    </message>
    <message>
      <source>Setting the threshold</source>
      <translation>Schwelle wird gesetzt</translation>
    </message>
    <message>
      <source>Settings: {name}</source>
      <translation>Einstellungen: {name}</translation>
    </message>
    <message>
      <source>Settle disagreements ({count})</source>
      <translation>Widersprüche klären ({count})</translation>
    </message>
    <message>
      <source>Settle the point above to go on.</source>
      <translation>Klären Sie den Punkt oben, um fortzufahren.</translation>
    </message>
    <message>
      <source>Settle: who is right?</source>
      <translation>Klären: Wer hat recht?</translation>
    </message>
    <message>
      <source>Settling disagreements</source>
      <translation>Widersprüche werden geklärt</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <source>Share of additions that must be new</source>
      <translation>Anteil der Ergänzungen, der neu sein muss</translation>
    </message>
    <message>
      <source>Share of updates that must be right</source>
      <translation>Anteil der Änderungen, der richtig sein muss</translation>
    </message>
    <message>
      <source>Should be</source>
      <translation>Richtig wäre</translation>
    </message>
    <message>
      <source>Show the matcher's scores</source>
      <translation>Scores des Matchers anzeigen</translation>
    </message>
    <message>
      <source>Show the rule</source>
      <translation>Regel anzeigen</translation>
    </message>
    <message>
      <source>Show the whole queue, not only the share of {name}</source>
      <translation>Ganze Warteschlange anzeigen, nicht nur den Anteil von {name}</translation>
    </message>
    <message>
      <source>Simple</source>
      <translation>Einfach</translation>
    </message>
    <message>
      <source>Simple random</source>
      <translation>Einfach zufällig</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Size for each stratum</source>
      <translation>Umfang je Schicht</translation>
    </message>
    <message>
      <source>Size of the goal</source>
      <translation>Größe des Ziels</translation>
    </message>
    <message>
      <source>Sizing the strata</source>
      <translation>Umfang je Schicht wird bestimmt</translation>
    </message>
    <message>
      <source>Slice</source>
      <translation>Teilmenge</translation>
    </message>
    <message>
      <source>Slices</source>
      <translation>Teilmengen</translation>
    </message>
    <message>
      <source>Slicing the records</source>
      <translation>Datensätze werden aufgeteilt</translation>
    </message>
    <message>
      <source>So each label is weighted by the number of records that it stands for, from {least:,.1f} to {most:,.1f}. The raw counts describe only the sample. The weighted figure describes the data set, and is the one to quote.</source>
      <translation>Daher wird jede Bewertung mit der Zahl der Datensätze gewichtet, für die sie steht, von {least:,.1f} bis {most:,.1f}. Die Rohzahlen beschreiben nur die Stichprobe. Die gewichtete Kennzahl beschreibt den ganzen Bestand und ist die, die man zitiert.</translation>
    </message>
    <message>
      <source>Some or all of the labels behind these piles are simulated.</source>
      <translation>Die Bewertungen hinter diesen Stapeln sind ganz oder teilweise simuliert.</translation>
    </message>
    <message>
      <source>Sort the records</source>
      <translation>Datensätze sortieren</translation>
    </message>
    <message>
      <source>Sorting the records</source>
      <translation>Datensätze werden sortiert</translation>
    </message>
    <message>
      <source>Sorts the records into update, add and review, with a promise for the first two piles. It puts a round of questions in the queue. Answer them and run it again, until the status is 'standing'. Then export the tables 'decisions' and 'review'.</source>
      <translation>Sortiert die Datensätze in Ändern, Ergänzen und Prüfen, mit einer Zusage für die ersten beiden Stapel. Eine Runde Fragen kommt in die Warteschlange. Beantworten Sie sie und starten Sie erneut, bis der Status 'standing' lautet. Exportieren Sie dann die Tabellen 'decisions' und 'review'.</translation>
    </message>
    <message>
      <source>Source of the records</source>
      <translation>Quelle der Datensätze</translation>
    </message>
    <message>
      <source>Split it by area or class.</source>
      <translation>Teilen Sie die Daten nach Gebiet oder Klasse auf.</translation>
    </message>
    <message>
      <source>Split the queue</source>
      <translation>Warteschlange aufteilen</translation>
    </message>
    <message>
      <source>Split the queue among colleagues…</source>
      <translation>Warteschlange im Team aufteilen…</translation>
    </message>
    <message>
      <source>Split the review pile</source>
      <translation>Prüfstapel aufteilen</translation>
    </message>
    <message>
      <source>Split the review…</source>
      <translation>Prüfung aufteilen…</translation>
    </message>
    <message>
      <source>Splitting the queue</source>
      <translation>Warteschlange wird aufgeteilt</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Start a new study</source>
      <translation>Neue Studie</translation>
    </message>
    <message>
      <source>Start here: every label counts later too.</source>
      <translation>Beginnen Sie hier: Jede Bewertung zählt auch später.</translation>
    </message>
    <message>
      <source>Start labelling</source>
      <translation>Mit dem Bewerten beginnen</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Stops at pass or fail</source>
      <translation>Endet mit bestanden oder nicht bestanden</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>Schichten</translation>
    </message>
    <message>
      <source>Strata by a column</source>
      <translation>Schichten nach einer Spalte</translation>
    </message>
    <message>
      <source>Strata or regions to send to review, separated by ;</source>
      <translation>Schichten oder Regionen, die geprüft werden sollen, getrennt durch ;</translation>
    </message>
    <message>
      <source>Strata that fell, one to a line</source>
      <translation>Verschlechterte Schichten, eine je Zeile</translation>
    </message>
    <message>
      <source>Strata that pass: {met:,} of {count:,}; that fail: {failed:,}.</source>
      <translation>Schichten bestanden: {met:,} von {count:,}; nicht bestanden: {failed:,}.</translation>
    </message>
    <message>
      <source>Strata within {points:g} points: {met:,} of {count:,}. {then}</source>
      <translation>Schichten auf {points:g} Punkte genau: {met:,} von {count:,}. {then}</translation>
    </message>
    <message>
      <source>Stratify</source>
      <translation>Schichten bilden</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Schicht</translation>
    </message>
    <message>
      <source>Stratum: {stratum}</source>
      <translation>Schicht: {stratum}</translation>
    </message>
    <message>
      <source>Streets</source>
      <translation>Straßen</translation>
    </message>
    <message>
      <source>Studies (*.gpkg)</source>
      <translation>Studien (*.gpkg)</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Studie</translation>
    </message>
    <message>
      <source>TP {tp} FP {fp} FN {fn} TN {tn}</source>
      <translation>RP {tp} FP {fp} FN {fn} RN {tn}</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Tables ({patterns});;All files (*)</source>
      <translation>Tabellen ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
      <source>Tables and layers ({patterns});;All files (*)</source>
      <translation>Tabellen und Layer ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
      <source>Tag with record ids</source>
      <translation>Tag mit Datensatz-IDs</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Zurücknehmen</translation>
    </message>
    <message>
      <source>Take back a draw</source>
      <translation>Ziehung zurücknehmen</translation>
    </message>
    <message>
      <source>Take the records as one stratum</source>
      <translation>Die Datensätze als eine Schicht behandeln</translation>
    </message>
    <message>
      <source>Take the rest as unmatched</source>
      <translation>Den Rest als nicht zugeordnet werten</translation>
    </message>
    <message>
      <source>Target for precision or recall, such as 0.98</source>
      <translation>Zielwert für Präzision oder Recall, etwa 0,98</translation>
    </message>
    <message>
      <source>Target, from 0 to 1</source>
      <translation>Ziel, von 0 bis 1</translation>
    </message>
    <message>
      <source>Test the target in each stratum</source>
      <translation>Den Zielwert in jeder Schicht prüfen</translation>
    </message>
    <message>
      <source>Text encoding</source>
      <translation>Zeichenkodierung</translation>
    </message>
    <message>
      <source>Text encoding of the OSM data</source>
      <translation>Zeichenkodierung der OSM-Daten</translation>
    </message>
    <message>
      <source>That file holds no layer of the kind needed.</source>
      <translation>Diese Datei enthält keinen Layer der benötigten Art.</translation>
    </message>
    <message>
      <source>That gives the overall figures. Some strata need more labels.</source>
      <translation>Das ergibt die Gesamtwerte. Einige Schichten brauchen mehr Bewertungen.</translation>
    </message>
    <message>
      <source>That is a guess until some records are labelled.</source>
      <translation>Das ist eine Annahme, bis einige Datensätze bewertet sind.</translation>
    </message>
    <message>
      <source>That is the pace of the latest labels.</source>
      <translation>Das ist das Tempo der letzten Bewertungen.</translation>
    </message>
    <message>
      <source>That makes {count:,} strata or more; the limit is {limit:,}. Cross fewer dimensions, or group their values.</source>
      <translation>Das ergibt {count:,} Schichten oder mehr; die Grenze liegt bei {limit:,}. Kreuzen Sie weniger Dimensionen oder gruppieren Sie deren Werte.</translation>
    </message>
    <message>
      <source>That much change suggests a wrong file or column.</source>
      <translation>So viel Änderung deutet auf eine falsche Datei oder Spalte hin.</translation>
    </message>
    <message>
      <source>The Conflator's list has every match, so its preview is not needed.</source>
      <translation>Die Liste des Conflators enthält jede Zuordnung, daher wird seine Vorschau nicht gebraucht.</translation>
    </message>
    <message>
      <source>The OSM data</source>
      <translation>OSM-Daten</translation>
    </message>
    <message>
      <source>The OSM data has {count:,} features with no location, which no search offers: {examples}.</source>
      <translation>Die OSM-Daten enthalten {count:,} Objekte ohne Position, die keine Suche anbietet: {examples}.</translation>
    </message>
    <message>
      <source>The OSM data has {count} feature with no location, which no search offers: {examples}.</source>
      <translation>Die OSM-Daten enthalten {count} Objekt ohne Position, das keine Suche anbietet: {examples}.</translation>
    </message>
    <message>
      <source>The OSM features</source>
      <translation>OSM-Objekte</translation>
    </message>
    <message>
      <source>The OSM ids have no type, and features in different places share a number ({count:,} in all: {examples}). They get ids such as '{id}'; a run with the number alone is ambiguous.</source>
      <translation>Die OSM-IDs haben keinen Typ, und Objekte an verschiedenen Orten teilen sich eine Nummer (insgesamt {count:,}: {examples}). Sie erhalten IDs wie „{id}“; ein Lauf, der nur die Nummer nennt, ist mehrdeutig.</translation>
    </message>
    <message>
      <source>The author's conclusion</source>
      <translation>Fazit der verfassenden Person</translation>
    </message>
    <message>
      <source>The axes look swapped: name them with {@x} and {@y}, or give {@crs}.</source>
      <translation>Die Achsen scheinen vertauscht: Geben Sie sie mit {@x} und {@y} an, oder geben Sie {@crs} an.</translation>
    </message>
    <message>
      <source>The baseline's column of OSM ids</source>
      <translation>Die Spalte mit den OSM-IDs der Referenz</translation>
    </message>
    <message>
      <source>The best recall that any matcher could reach within each radius. The band is a {level} interval.</source>
      <translation>Der beste Recall, den ein Matcher im jeweiligen Radius erreichen könnte. Das Band ist ein {level}-Intervall.</translation>
    </message>
    <message>
      <source>The chart needs matplotlib. Click for help.</source>
      <translation>Das Diagramm braucht matplotlib. Für Hilfe klicken.</translation>
    </message>
    <message>
      <source>The classes agree</source>
      <translation>Die Klassen stimmen überein</translation>
    </message>
    <message>
      <source>The commas in column '{column}' may mark decimals or thousands. Save it with decimal points and no separators.</source>
      <translation>Die Kommas in Spalte „{column}“ können Dezimal- oder Tausenderzeichen sein. Speichern Sie sie mit Dezimalpunkten und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
      <source>The confidence must be from 0.5 to below 1, not {confidence:g}.</source>
      <translation>Das Konfidenzniveau muss von 0,5 bis unter 1 reichen, nicht {confidence:g}.</translation>
    </message>
    <message>
      <source>The confidence of the intervals</source>
      <translation>Das Konfidenzniveau der Intervalle</translation>
    </message>
    <message>
      <source>The copies hold nothing new.</source>
      <translation>Die Kopien enthalten nichts Neues.</translation>
    </message>
    <message>
      <source>The counterpart lies</source>
      <translation>Das Gegenstück liegt</translation>
    </message>
    <message>
      <source>The counterpart was</source>
      <translation>Das Gegenstück war</translation>
    </message>
    <message>
      <source>The counterpart was (precision@N)</source>
      <translation>Das Gegenstück war (precision@N)</translation>
    </message>
    <message>
      <source>The data have changed since.</source>
      <translation>Die Daten haben sich seither geändert.</translation>
    </message>
    <message>
      <source>The demo cannot be written to {folder}: {reason}.</source>
      <translation>Die Demo kann nicht nach {folder} geschrieben werden: {reason}.</translation>
    </message>
    <message>
      <source>The density window must be {least} to {most:,} km wide.</source>
      <translation>Das Dichtefenster muss {least} bis {most:,} km breit sein.</translation>
    </message>
    <message>
      <source>The drop that is allowed, in percentage points</source>
      <translation>Der erlaubte Rückgang, in Prozentpunkten</translation>
    </message>
    <message>
      <source>The estimated number of records with each outcome, in the whole data set.</source>
      <translation>Die geschätzte Zahl der Datensätze mit jedem Befund, im ganzen Bestand.</translation>
    </message>
    <message>
      <source>The estimates describe only the rest, and the intervals allow for any result.</source>
      <translation>Die Schätzungen beschreiben nur den Rest, und die Intervalle lassen jedes Ergebnis zu.</translation>
    </message>
    <message>
      <source>The figures are ready.</source>
      <translation>Die Kennzahlen liegen vor.</translation>
    </message>
    <message>
      <source>The file holds each record's id and location, and no other column.</source>
      <translation>Die Datei enthält ID und Lage jedes Datensatzes und keine weitere Spalte.</translation>
    </message>
    <message>
      <source>The file holds each record's id and location, and these columns: {columns}.</source>
      <translation>Die Datei enthält ID und Lage jedes Datensatzes sowie diese Spalten: {columns}.</translation>
    </message>
    <message>
      <source>The file uses that number with two types, so bring OSM data with typed ids.</source>
      <translation>Die Datei verwendet diese Nummer mit zwei Typen. Verwenden Sie daher OSM-Daten, deren IDs einen Typ haben.</translation>
    </message>
    <message>
      <source>The files and their columns are right</source>
      <translation>Die Dateien und ihre Spalten stimmen</translation>
    </message>
    <message>
      <source>The files of one run must be scored alike ({files}). Name a column that all have with {@score}, or {@score:none}.</source>
      <translation>Die Dateien eines Laufs müssen gleichartige Scores haben ({files}). Geben Sie mit {@score} eine Spalte an, die alle haben, oder {@score:none}.</translation>
    </message>
    <message>
      <source>The filter named such a column, so the next update asks for it again.</source>
      <translation>Der Filter nannte eine solche Spalte, daher fragt die nächste Aktualisierung erneut nach ihm.</translation>
    </message>
    <message>
      <source>The folder {folder} does not exist.</source>
      <translation>Den Ordner {folder} gibt es nicht.</translation>
    </message>
    <message>
      <source>The folder {folder} is missing or read-only.</source>
      <translation>Der Ordner {folder} fehlt oder ist schreibgeschützt.</translation>
    </message>
    <message>
      <source>The gold set covers {count:,} records. Those that it gives no counterpart: {none:,}.</source>
      <translation>Der Goldstandard umfasst {count:,} Datensätze. Davon ohne Gegenstück: {none:,}.</translation>
    </message>
    <message>
      <source>The intervals are for more records like these.</source>
      <translation>Die Intervalle gelten für weitere Datensätze wie diese.</translation>
    </message>
    <message>
      <source>The keys are off. Click the map or this panel.</source>
      <translation>Tasten aus. Karte oder Bedienfeld anklicken.</translation>
    </message>
    <message>
      <source>The labelled records, over all records in grey. Some parts are sampled more heavily than others, so the marks show where errors were seen, not how common they are.</source>
      <translation>Die bewerteten Datensätze, über allen Datensätzen in Grau. Manche Teile sind in der Stichprobe stärker vertreten als andere. Die Zeichen zeigen daher, wo Fehler gesehen wurden, nicht wie häufig sie sind.</translation>
    </message>
    <message>
      <source>The labelling is done, and the piles stand.</source>
      <translation>Die Bewertung ist fertig, und die Stapel stehen fest.</translation>
    </message>
    <message>
      <source>The labelling rule is empty. Say what counts as the same.</source>
      <translation>Die Bewertungsregel ist leer. Schreiben Sie, was als dasselbe gilt.</translation>
    </message>
    <message>
      <source>The labels must be a whole number, not {labels}.</source>
      <translation>Die Zahl der Bewertungen muss eine ganze Zahl sein, nicht {labels}.</translation>
    </message>
    <message>
      <source>The labels speak for too few of its proposals to say how many are right.</source>
      <translation>Die Bewertungen stehen für zu wenige seiner Vorschläge, um zu sagen, wie viele richtig sind.</translation>
    </message>
    <message>
      <source>The labels speak for too few of them to say how good it is overall.</source>
      <translation>Die Bewertungen stehen für zu wenige davon, um zu sagen, wie gut er insgesamt ist.</translation>
    </message>
    <message>
      <source>The largest {count} of {total} classes.</source>
      <translation>Die {count} größten von {total} Klassen.</translation>
    </message>
    <message>
      <source>The layer {name} has more than {limit:,} rows.</source>
      <translation>Der Layer {name} hat mehr als {limit:,} Zeilen.</translation>
    </message>
    <message>
      <source>The least that is allowed, in percent</source>
      <translation>Der kleinste erlaubte Wert, in Prozent</translation>
    </message>
    <message>
      <source>The method is focused or simple, not '{method}'.</source>
      <translation>Die Methode ist „focused“ oder „simple“, nicht „{method}“.</translation>
    </message>
    <message>
      <source>The name '{name}' is taken. Give the region another.</source>
      <translation>Der Name „{name}“ ist vergeben. Geben Sie der Region einen anderen.</translation>
    </message>
    <message>
      <source>The name that your answers carry:</source>
      <translation>Der Name, den Ihre Antworten tragen:</translation>
    </message>
    <message>
      <source>The new run needs a name of its own, not '{name}'.</source>
      <translation>Der neue Lauf braucht einen eigenen Namen, nicht „{name}“.</translation>
    </message>
    <message>
      <source>The newer OSM data has no '{column}', so it is guessed.</source>
      <translation>Die neueren OSM-Daten haben kein '{column}', daher wird es erraten.</translation>
    </message>
    <message>
      <source>The newest changes are saved in {file}-wal, because something is still reading {file}. Before you copy the study, remove its layer from QGIS and close other programs that use it.</source>
      <translation>Die neuesten Änderungen sind in {file}-wal gespeichert, weil {file} noch gelesen wird. Entfernen Sie vor dem Kopieren der Studie ihren Layer aus QGIS, und schließen Sie andere Programme, die sie verwenden.</translation>
    </message>
    <message>
      <source>The other proposals</source>
      <translation>Die übrigen Vorschläge</translation>
    </message>
    <message>
      <source>The overall figures to within</source>
      <translation>Gesamtwerte auf</translation>
    </message>
    <message>
      <source>The polygon that a record lies in</source>
      <translation>Polygon, in dem ein Datensatz liegt</translation>
    </message>
    <message>
      <source>The preview is not up to date.</source>
      <translation>Die Vorschau ist nicht aktuell.</translation>
    </message>
    <message>
      <source>The promise for run '{run}' is void, since the run or the data has changed. Decide again; the labels still count.</source>
      <translation>Die Zusage für den Lauf '{run}' ist hinfällig, weil sich der Lauf oder die Daten geändert haben. Entscheiden Sie erneut; die Bewertungen zählen weiter.</translation>
    </message>
    <message>
      <source>The promise for run {run} does not hold for this one.</source>
      <translation>Die Zusage für den Lauf {run} gilt nicht für diesen.</translation>
    </message>
    <message>
      <source>The promise for run {run} is void: the run or the data has changed since it was made. No record may be updated or added on its strength. Decide again.</source>
      <translation>Die Zusage für den Lauf {run} ist hinfällig: Der Lauf oder die Daten haben sich seither geändert. Auf ihrer Grundlage darf kein Datensatz geändert oder ergänzt werden. Entscheiden Sie erneut.</translation>
    </message>
    <message>
      <source>The promise is void, since the run or the data has changed. Do not use piles that you exported before. Decide again; your labels are kept.</source>
      <translation>Die Zusage ist hinfällig, weil sich der Lauf oder die Daten geändert haben. Verwenden Sie keine zuvor exportierten Stapel. Entscheiden Sie erneut; Ihre Bewertungen bleiben erhalten.</translation>
    </message>
    <message>
      <source>The promise is void.</source>
      <translation>Die Zusage ist hinfällig.</translation>
    </message>
    <message>
      <source>The proposal was rejected, and nobody searched for the right feature.</source>
      <translation>Der Vorschlag wurde abgelehnt, und niemand hat nach dem richtigen Objekt gesucht.</translation>
    </message>
    <message>
      <source>The proposals of run {run}, and the records that it left unmatched, were each put in order of risk, and a random sample of the safer ones was labelled. Each pile takes as much of its order as those labels bear out. A labelled record goes where its label says, which put {count:,} in the first two piles. The promises date from {date}, and are void with another run or newer data.</source>
      <translation>Die Vorschläge des Laufs {run} und die Datensätze, die er ohne Zuordnung ließ, wurden jeweils nach Risiko geordnet, und eine Zufallsstichprobe der sichereren wurde bewertet. Jeder Stapel nimmt so viel von seiner Reihenfolge, wie diese Bewertungen tragen. Ein bewerteter Datensatz kommt dorthin, wohin seine Bewertung weist; in den ersten beiden Stapeln sind das {count:,}. Die Zusagen stammen vom {date} und sind mit einem anderen Lauf oder neueren Daten hinfällig.</translation>
    </message>
    <message>
      <source>The queue is empty, so there is nothing to split. Draw a sample first.</source>
      <translation>Die Warteschlange ist leer, daher gibt es nichts aufzuteilen. Ziehen Sie zuerst eine Stichprobe.</translation>
    </message>
    <message>
      <source>The raw counts are of links, and the column Labels counts labelled records.</source>
      <translation>Die Rohzahlen zählen Verknüpfungen, die Spalte Bewertungen dagegen bewertete Datensätze.</translation>
    </message>
    <message>
      <source>The record has a right link, and a wrong or a missing one too.</source>
      <translation>Der Datensatz hat eine richtige Verknüpfung, dazu eine falsche oder fehlende.</translation>
    </message>
    <message>
      <source>The record is in OSM, but the run proposes another feature.</source>
      <translation>Der Datensatz ist in OSM, aber der Lauf schlägt ein anderes Objekt vor.</translation>
    </message>
    <message>
      <source>The record is in OSM, but the run proposes nothing.</source>
      <translation>Der Datensatz ist in OSM, aber der Lauf schlägt nichts vor.</translation>
    </message>
    <message>
      <source>The records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>The records and the OSM data do not overlap: the records lie around {here} and the OSM features around {there}. {advice}</source>
      <translation>Die Datensätze und die OSM-Daten überlappen sich nicht: Die Datensätze liegen bei {here} und die OSM-Objekte bei {there}. {advice}</translation>
    </message>
    <message>
      <source>The records have no other columns.</source>
      <translation>Die Datensätze haben keine weiteren Spalten.</translation>
    </message>
    <message>
      <source>The records have no values in a column '{column}'. They have {known}.</source>
      <translation>Die Datensätze haben keine Werte in einer Spalte „{column}“. Sie haben {known}.</translation>
    </message>
    <message>
      <source>The records keep their publisher's licence.</source>
      <translation>Die Datensätze behalten die Lizenz ihres Herausgebers.</translation>
    </message>
    <message>
      <source>The region encloses no area. Its corners must not lie on one line.</source>
      <translation>Die Region umschließt keine Fläche. Ihre Stützpunkte dürfen nicht auf einer Linie liegen.</translation>
    </message>
    <message>
      <source>The report</source>
      <translation>Der Bericht</translation>
    </message>
    <message>
      <source>The report on run {run} opens with these texts. Any of them may stay empty.</source>
      <translation>Der Bericht zu Lauf {run} beginnt mit diesen Texten. Jeder darf leer bleiben.</translation>
    </message>
    <message>
      <source>The review pile has no record to make a task of.</source>
      <translation>Der Prüfstapel hat keinen Datensatz, aus dem eine Aufgabe werden könnte.</translation>
    </message>
    <message>
      <source>The review pile has too few open records to split.</source>
      <translation>Der Prüfstapel hat zu wenige offene Datensätze zum Aufteilen.</translation>
    </message>
    <message>
      <source>The review pile's questions…</source>
      <translation>Fragen des Prüfstapels…</translation>
    </message>
    <message>
      <source>The review pile, easiest first</source>
      <translation>Der Prüfstapel, die leichtesten zuerst</translation>
    </message>
    <message>
      <source>The run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>The run covers more than the study</source>
      <translation>Der Lauf umfasst mehr als die Studie</translation>
    </message>
    <message>
      <source>The run has improved, by more than chance explains.</source>
      <translation>Der Lauf hat sich stärker verbessert, als der Zufall erklärt.</translation>
    </message>
    <message>
      <source>The run has seen all labels so far</source>
      <translation>Der Lauf hat alle bisherigen Bewertungen gesehen</translation>
    </message>
    <message>
      <source>The run names no feature of the true pairs. Are the ids alike?</source>
      <translation>Der Lauf nennt kein Objekt der wahren Paare. Sind die IDs gleicher Art?</translation>
    </message>
    <message>
      <source>The run names no record of {file}. Its ids look like {examples}. Name the right column with {@record_id} or, if it is right, {@allow_unknown:on}.</source>
      <translation>Der Lauf nennt keinen Datensatz aus {file}. Seine IDs sehen so aus: {examples}. Nennen Sie die richtige Spalte mit {@record_id} oder, wenn sie stimmt, {@allow_unknown:on}.</translation>
    </message>
    <message>
      <source>The run proposes</source>
      <translation>Der Lauf schlägt vor</translation>
    </message>
    <message>
      <source>The run proposes a feature for a record that is not in OSM.</source>
      <translation>Der Lauf schlägt ein Objekt für einen Datensatz vor, der nicht in OSM ist.</translation>
    </message>
    <message>
      <source>The run proposes {what} for {matched:,} of {count:,} records.</source>
      <translation>Der Lauf schlägt für {matched:,} von {count:,} Datensätzen {what} vor.</translation>
    </message>
    <message>
      <source>The run proposes {what} for {matched:,} of {count} record.</source>
      <translation>Der Lauf schlägt für {matched:,} von {count} Datensatz {what} vor.</translation>
    </message>
    <message>
      <source>The run to compare with</source>
      <translation>Der Lauf, mit dem verglichen wird</translation>
    </message>
    <message>
      <source>The run to decide on</source>
      <translation>Der Lauf, über den entschieden wird</translation>
    </message>
    <message>
      <source>The run to score</source>
      <translation>Der auszuwertende Lauf</translation>
    </message>
    <message>
      <source>The run treats labelled records unlike the rest, as if it had been trained on them or patched, so its figures rest on fresh labels.</source>
      <translation>Der Lauf behandelt bewertete Datensätze anders als die übrigen, als wäre er mit ihnen trainiert oder nachgebessert worden. Daher beruhen seine Kennzahlen auf neuen Bewertungen.</translation>
    </message>
    <message>
      <source>The run treats labelled records unlike the rest. Label fresh ones.</source>
      <translation>Der Lauf behandelt bewertete Datensätze anders als die übrigen. Bewerten Sie neue.</translation>
    </message>
    <message>
      <source>The run was trained on the labels, so its figures rest on fresh ones.</source>
      <translation>Der Lauf wurde mit den Bewertungen trainiert, daher beruhen seine Kennzahlen auf neuen.</translation>
    </message>
    <message>
      <source>The runs differ on {count:,} records.</source>
      <translation>Die Läufe unterscheiden sich bei {count:,} Datensätzen.</translation>
    </message>
    <message>
      <source>The runs differ on {count} record.</source>
      <translation>Die Läufe unterscheiden sich bei {count} Datensatz.</translation>
    </message>
    <message>
      <source>The same holds for each stratum on its own.</source>
      <translation>Dasselbe gilt für jede Schicht für sich.</translation>
    </message>
    <message>
      <source>The same seed and records always give the same sample.</source>
      <translation>Dieselbe Zufallssaat und dieselben Datensätze ergeben immer dieselbe Stichprobe.</translation>
    </message>
    <message>
      <source>The sample already goes as far, so nothing was drawn.</source>
      <translation>Die Stichprobe reicht schon so weit, daher wurde nichts gezogen.</translation>
    </message>
    <message>
      <source>The sample is labelled.</source>
      <translation>Die Stichprobe ist bewertet.</translation>
    </message>
    <message>
      <source>The sample must be a whole number from 1 a stratum, not {per_stratum}.</source>
      <translation>Der Umfang je Schicht muss eine ganze Zahl ab 1 sein, nicht {per_stratum}.</translation>
    </message>
    <message>
      <source>The sample takes a larger share of some records than of others.</source>
      <translation>Die Stichprobe nimmt von manchen Datensätzen einen größeren Anteil als von anderen.</translation>
    </message>
    <message>
      <source>The sample takes a larger share of some records, such as {these}.</source>
      <translation>Die Stichprobe nimmt von manchen Datensätzen einen größeren Anteil, etwa von {these}.</translation>
    </message>
    <message>
      <source>The share must be above 0 and at most 1, not {share:g}.</source>
      <translation>Der Anteil muss über 0 und höchstens 1 sein, nicht {share:g}.</translation>
    </message>
    <message>
      <source>The share of additions that must not be in OSM yet</source>
      <translation>Der Anteil der Ergänzungen, der noch nicht in OSM sein darf</translation>
    </message>
    <message>
      <source>The share of the feature that lies on the record</source>
      <translation>Der Anteil des Objekts, der auf dem Datensatz liegt</translation>
    </message>
    <message>
      <source>The share of the record that the feature covers</source>
      <translation>Der Anteil des Datensatzes, den das Objekt abdeckt</translation>
    </message>
    <message>
      <source>The share of updates that must be right</source>
      <translation>Der Anteil der Änderungen, der richtig sein muss</translation>
    </message>
    <message>
      <source>The strata by '{name}' go, as their column does.</source>
      <translation>Die Schichten nach '{name}' entfallen mit ihrer Spalte.</translation>
    </message>
    <message>
      <source>The strata use the layer '{name}', which has no file.</source>
      <translation>Die Schichten verwenden den Layer „{name}“, der keine Datei hat.</translation>
    </message>
    <message>
      <source>The strata use the layer '{name}', which is no longer at {path}.</source>
      <translation>Die Schichten verwenden den Layer „{name}“, der nicht mehr unter {path} liegt.</translation>
    </message>
    <message>
      <source>The study counts links: every row of a run that passes its threshold.</source>
      <translation>Die Studie zählt Verknüpfungen: jede Zeile eines Laufs, die seine Schwelle erreicht.</translation>
    </message>
    <message>
      <source>The study has a run '{name}'. Choose another name, or use {@replace}.</source>
      <translation>Die Studie hat schon einen Lauf '{name}'. Wählen Sie einen anderen Namen, oder verwenden Sie {@replace}.</translation>
    </message>
    <message>
      <source>The study has a run of that name. Choose another.</source>
      <translation>Die Studie hat schon einen Lauf dieses Namens. Wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>The study has no column '{column}'.</source>
      <translation>Die Studie hat keine Spalte '{column}'.</translation>
    </message>
    <message>
      <source>The study has no dimension '{name}'.</source>
      <translation>Die Studie hat keine Dimension „{name}“.</translation>
    </message>
    <message>
      <source>The study has no draw '{uid}'.</source>
      <translation>Die Studie hat keine Ziehung „{uid}“.</translation>
    </message>
    <message>
      <source>The study has no drawn region '{name}'.</source>
      <translation>Die Studie hat keine gezeichnete Region „{name}“.</translation>
    </message>
    <message>
      <source>The study has no drawn regions. Draw one on the map first.</source>
      <translation>Die Studie hat keine gezeichneten Regionen. Zeichnen Sie zuerst eine auf der Karte.</translation>
    </message>
    <message>
      <source>The study has no pinned run. Pin one, or give {@baseline}.</source>
      <translation>Die Studie hat keinen fixierten Lauf. Fixieren Sie einen, oder geben Sie {@baseline} an.</translation>
    </message>
    <message>
      <source>The study has no record '{record_id}'.</source>
      <translation>Die Studie hat keinen Datensatz „{record_id}“.</translation>
    </message>
    <message>
      <source>The study has no run '{name}'. Its runs: {known}.</source>
      <translation>Die Studie hat keinen Lauf „{name}“. Ihre Läufe: {known}.</translation>
    </message>
    <message>
      <source>The study has no run yet</source>
      <translation>Die Studie hat noch keinen Lauf</translation>
    </message>
    <message>
      <source>The study has no run yet.</source>
      <translation>Die Studie hat noch keinen Lauf.</translation>
    </message>
    <message>
      <source>The study has no run.</source>
      <translation>Die Studie hat keinen Lauf.</translation>
    </message>
    <message>
      <source>The study has no stratum '{name}'.</source>
      <translation>Die Studie hat keine Schicht „{name}“.</translation>
    </message>
    <message>
      <source>The study holds {count:,} OSM features, from {origin}.</source>
      <translation>Die Studie enthält {count:,} OSM-Objekte aus {origin}.</translation>
    </message>
    <message>
      <source>The study holds {count} OSM feature, from {origin}.</source>
      <translation>Die Studie enthält {count} OSM-Objekt aus {origin}.</translation>
    </message>
    <message>
      <source>The study is damaged: '{name}' is unreadable.</source>
      <translation>Die Studie ist beschädigt: „{name}“ ist unlesbar.</translation>
    </message>
    <message>
      <source>The study is damaged: a part of it fails its checksum.</source>
      <translation>Die Studie ist beschädigt: Bei einem Teil stimmt die Prüfsumme nicht.</translation>
    </message>
    <message>
      <source>The study is damaged: its entry '{key}' cannot be read.</source>
      <translation>Die Studie ist beschädigt: Ihr Eintrag „{key}“ kann nicht gelesen werden.</translation>
    </message>
    <message>
      <source>The study is damaged: one of its tables is missing.</source>
      <translation>Die Studie ist beschädigt: Eine ihrer Tabellen fehlt.</translation>
    </message>
    <message>
      <source>The study is damaged: {reason}</source>
      <translation>Die Studie ist beschädigt: {reason}</translation>
    </message>
    <message>
      <source>The study keeps to the area of {files}, which is not on record. Give them again with {@covered_by}, or an empty name to take every record.</source>
      <translation>Die Studie ist auf das Gebiet von {files} beschränkt, das nicht gespeichert ist. Geben Sie die Dateien mit {@covered_by} erneut an, oder einen leeren Namen für alle Datensätze.</translation>
    </message>
    <message>
      <source>The study remembers {options}. Give another value, or an empty one to clear it.</source>
      <translation>Die Studie hat sich {options} gemerkt. Geben Sie einen anderen Wert an, oder einen leeren, um ihn zu löschen.</translation>
    </message>
    <message>
      <source>The study will hold each record's id and location, and no other column.</source>
      <translation>Die Studie wird ID und Lage jedes Datensatzes enthalten, aber keine weitere Spalte.</translation>
    </message>
    <message>
      <source>The study will hold each record's id and location, and these columns: {columns}.</source>
      <translation>Die Studie wird ID und Lage jedes Datensatzes sowie diese Spalten enthalten: {columns}.</translation>
    </message>
    <message>
      <source>The study's data has changed. Choose the run again.</source>
      <translation>Die Daten der Studie haben sich geändert. Wählen Sie den Lauf erneut.</translation>
    </message>
    <message>
      <source>The study's filter is not on record, since it named a column that is left out. Give it again with {option}, or an empty one to take every row.</source>
      <translation>Der Filter der Studie ist nicht gespeichert, da er eine weggelassene Spalte nannte. Geben Sie ihn mit {option} erneut an, oder einen leeren für alle Zeilen.</translation>
    </message>
    <message>
      <source>The study's filter named a column that is left out, so it is not on record.</source>
      <translation>Der Filter der Studie nannte eine weggelassene Spalte und ist daher nicht gespeichert.</translation>
    </message>
    <message>
      <source>The study's runs were made from the older data, so they miss every match that involves something added. Run the matcher again and add its output as a new run.</source>
      <translation>Die Läufe der Studie stammen aus den älteren Daten und verpassen daher jede Zuordnung, an der etwas Neues beteiligt ist. Führen Sie den Matcher erneut aus und fügen Sie seine Ausgabe als neuen Lauf hinzu.</translation>
    </message>
    <message>
      <source>The summary is on the clipboard.</source>
      <translation>Die Zusammenfassung ist in der Zwischenablage.</translation>
    </message>
    <message>
      <source>The table counts records, which may have several links. A record stays in review while any of its links does, even if its others are among the links to update.</source>
      <translation>Die Tabelle zählt Datensätze, die mehrere Verknüpfungen haben können. Ein Datensatz bleibt zu prüfen, solange eine seiner Verknüpfungen zu prüfen ist, auch wenn die übrigen zu den zu ändernden gehören.</translation>
    </message>
    <message>
      <source>The table has no rows.</source>
      <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
      <source>The table holds no true pair, so it cannot be a gold set.</source>
      <translation>Die Tabelle enthält kein wahres Paar und kann daher kein Goldstandard sein.</translation>
    </message>
    <message>
      <source>The target</source>
      <translation>Das Ziel</translation>
    </message>
    <message>
      <source>The target is a share such as 0.95, not {target:g}.</source>
      <translation>Das Ziel ist ein Anteil wie 0,95, nicht {target:g}.</translation>
    </message>
    <message>
      <source>The threshold must be a number such as {example}, or empty.</source>
      <translation>Die Schwelle muss eine Zahl wie {example} oder leer sein.</translation>
    </message>
    <message>
      <source>The threshold {score} gives the highest F{beta:g}: {figure}. That is a little optimistic, since the same labels chose the threshold.</source>
      <translation>Die Schwelle {score} ergibt das höchste F{beta:g}: {figure}. Das ist etwas zu optimistisch, da dieselben Bewertungen die Schwelle bestimmt haben.</translation>
    </message>
    <message>
      <source>The threshold {threshold:g} does not suit the new scores, so the run has none.</source>
      <translation>Die Schwelle {threshold:g} passt nicht zu den neuen Scores, daher hat der Lauf keine.</translation>
    </message>
    <message>
      <source>The time must be above 0, not {minutes:g} minutes.</source>
      <translation>Die Zeit muss über 0 liegen, nicht bei {minutes:g} Minuten.</translation>
    </message>
    <message>
      <source>The tolerance is a share from 0 to below 1, not {tolerance:g}.</source>
      <translation>Die Toleranz ist ein Anteil von 0 bis unter 1, nicht {tolerance:g}.</translation>
    </message>
    <message>
      <source>The two classes agree for {share} of the records, which counts a wrong feature of the right class as agreeing.</source>
      <translation>Die beiden Klassen stimmen bei {share} der Datensätze überein; ein falsches Objekt der richtigen Klasse zählt dabei als Übereinstimmung.</translation>
    </message>
    <message>
      <source>The unsure answers</source>
      <translation>Die unsicheren Antworten</translation>
    </message>
    <message>
      <source>The values are counts: divide them by the area</source>
      <translation>Die Werte sind Anzahlen: durch die Fläche teilen</translation>
    </message>
    <message>
      <source>The weak slices</source>
      <translation>Die schwachen Teilmengen</translation>
    </message>
    <message>
      <source>The weakest stratum for precision is {stratum}.</source>
      <translation>Die schwächste Schicht bei der Präzision ist {stratum}.</translation>
    </message>
    <message>
      <source>The weakest stratum is {stratum}.</source>
      <translation>Die schwächste Schicht ist {stratum}.</translation>
    </message>
    <message>
      <source>The worst score that counts as a proposal in “{run}”. Every label is kept.</source>
      <translation>Der schlechteste Score, der in „{run}“ als Vorschlag zählt. Alle Bewertungen bleiben erhalten.</translation>
    </message>
    <message>
      <source>The worst score that still counts as a proposal.</source>
      <translation>Der schlechteste Score, der noch als Vorschlag zählt.</translation>
    </message>
    <message>
      <source>Then only labels that you make from now on score it.</source>
      <translation>Dann zählen für den Lauf nur Bewertungen, die Sie ab jetzt abgeben.</translation>
    </message>
    <message>
      <source>Then restart QGIS.</source>
      <translation>Starten Sie danach QGIS neu.</translation>
    </message>
    <message>
      <source>There are too few labels to say how many matches it misses.</source>
      <translation>Es gibt zu wenige Bewertungen, um zu sagen, wie viele Zuordnungen er verpasst.</translation>
    </message>
    <message>
      <source>There is no column '{name}' to slice by. There are {known}.</source>
      <translation>Es gibt keine Spalte „{name}“ zum Aufteilen. Es gibt {known}.</translation>
    </message>
    <message>
      <source>There is no demo of '{kind}'. Choose from {kinds}.</source>
      <translation>Es gibt keine Demo „{kind}“. Zur Wahl stehen {kinds}.</translation>
    </message>
    <message>
      <source>There is no file {path}.</source>
      <translation>Die Datei {path} gibt es nicht.</translation>
    </message>
    <message>
      <source>There is no raster file at {path}.</source>
      <translation>Unter {path} gibt es keine Rasterdatei.</translation>
    </message>
    <message>
      <source>There is no slice {number}.</source>
      <translation>Es gibt keine Teilmenge {number}.</translation>
    </message>
    <message>
      <source>There is no study at {path}.</source>
      <translation>Unter {path} gibt es keine Studie.</translation>
    </message>
    <message>
      <source>These are all the true pairs</source>
      <translation>Dies sind alle wahren Paare</translation>
    </message>
    <message>
      <source>These are shares of the records that have a counterpart in OSM.</source>
      <translation>Dies sind Anteile an den Datensätzen, die ein Gegenstück in OSM haben.</translation>
    </message>
    <message>
      <source>These are shares of the true links. Only precision@N counts records.</source>
      <translation>Dies sind Anteile an den wahren Verknüpfungen. Nur precision@N zählt Datensätze.</translation>
    </message>
    <message>
      <source>These are the first {most} of {count:,}.</source>
      <translation>Dies sind die ersten {most} von {count:,}.</translation>
    </message>
    <message>
      <source>These are the worst {shown} of {count:,} strata, of which {regressed:,} regressed and {undecided:,} are undecided.</source>
      <translation>Dies sind die schlechtesten {shown} von {count:,} Schichten; von allen haben {regressed:,} eine Regression und {undecided:,} sind unentschieden.</translation>
    </message>
    <message>
      <source>These are the {shown} of the {count:,} strata whose intervals end lowest. The appendix has them all.</source>
      <translation>Dies sind die {shown} der {count:,} Schichten, deren Intervalle am niedrigsten enden. Der Anhang enthält alle.</translation>
    </message>
    <message>
      <source>These breaks need {count} band name.</source>
      <translation>Diese Grenzen brauchen {count} Namen für die Dichtestufe.</translation>
    </message>
    <message>
      <source>These breaks need {count} different band names.</source>
      <translation>Diese Grenzen brauchen {count} verschiedene Namen für die Dichtestufen.</translation>
    </message>
    <message>
      <source>These changed records are in the sample already, so nothing was drawn.</source>
      <translation>Diese geänderten Datensätze sind schon in der Stichprobe, daher wurde nichts gezogen.</translation>
    </message>
    <message>
      <source>These figures are by link. By record: precision {precision}, recall {recall}.</source>
      <translation>Diese Kennzahlen zählen Verknüpfungen. Nach Datensätzen: Präzision {precision}, Recall {recall}.</translation>
    </message>
    <message>
      <source>These records were drawn before, and now come first.</source>
      <translation>Diese Datensätze waren schon gezogen und kommen nun zuerst.</translation>
    </message>
    <message>
      <source>These slices are weak beyond chance, and may overlap. They were chosen for looking bad, so more labels may raise their figures a little.</source>
      <translation>Diese Teilmengen sind über den Zufall hinaus schwach und können sich überschneiden. Sie wurden gewählt, weil sie schlecht aussehen; weitere Bewertungen können ihre Werte daher etwas heben.</translation>
    </message>
    <message>
      <source>These thresholds are not for the study's strata. Calibrate by stratum.</source>
      <translation>Diese Schwellen gelten nicht für die Schichten der Studie. Kalibrieren Sie je Schicht.</translation>
    </message>
    <message>
      <source>They were made from a table of known pairs, so the figures are only as true as that table.</source>
      <translation>Sie wurden aus einer Tabelle bekannter Paare erzeugt; die Kennzahlen sind also nur so richtig wie diese Tabelle.</translation>
    </message>
    <message>
      <source>They would overlap with longitude and latitude swapped on one side: name the records' columns with {@x} and {@y}, or correct the file.</source>
      <translation>Mit auf einer Seite vertauschter Länge und Breite würden sie sich überlappen: Geben Sie die Spalten der Datensätze mit {@x} und {@y} an oder korrigieren Sie die Datei.</translation>
    </message>
    <message>
      <source>Thin strata, with fewer than {count:,} proposals to draw from: {strata}.</source>
      <translation>Dünne Schichten mit weniger als {count:,} ziehbaren Vorschlägen: {strata}.</translation>
    </message>
    <message>
      <source>Thin strata, with fewer than {count:,} records to draw from: {strata}.</source>
      <translation>Dünne Schichten mit weniger als {count:,} ziehbaren Datensätzen: {strata}.</translation>
    </message>
    <message>
      <source>Thin strata, with no proposal to draw from: {strata}.</source>
      <translation>Dünne Schichten ohne ziehbaren Vorschlag: {strata}.</translation>
    </message>
    <message>
      <source>Thin strata, with no record to draw from: {strata}.</source>
      <translation>Dünne Schichten ohne ziehbaren Datensatz: {strata}.</translation>
    </message>
    <message>
      <source>Thin: the sample takes all that there is.</source>
      <translation>Dünn besetzt: Die Stichprobe nimmt alles, was da ist.</translation>
    </message>
    <message>
      <source>This OSM Conflator preview says nothing of {missing:,} of the {total:,} records, which may still be matched. Set {@missing} to 'tag' to complete it from the OSM data, or to 'unmatched'. Or give the Conflator's --list file instead, or create the study with COVERED_BY.</source>
      <translation>Diese Vorschau von OSM Conflator sagt nichts über {missing:,} der {total:,} Datensätze, die dennoch zugeordnet sein können. Setzen Sie {@missing} auf 'tag', um sie aus den OSM-Daten zu ergänzen, oder auf 'unmatched'. Oder geben Sie stattdessen die --list-Datei des Conflators an, oder legen Sie die Studie mit COVERED_BY an.</translation>
    </message>
    <message>
      <source>This OSM Conflator preview says nothing of {missing:,} of the {total:,} records. It omits matches that change no tag, so they may still be matched.</source>
      <translation>Diese Vorschau von OSM Conflator sagt nichts über {missing:,} der {total:,} Datensätze. Sie lässt Zuordnungen aus, die kein Tag ändern; diese Datensätze können also dennoch zugeordnet sein.</translation>
    </message>
    <message>
      <source>This copy holds the share of {owner}. Your answers are signed “{name}”.</source>
      <translation>Diese Kopie enthält den Anteil von {owner}. Ihre Antworten tragen den Namen „{name}“.</translation>
    </message>
    <message>
      <source>This is a first guess, which your labels may change a lot.</source>
      <translation>Das ist eine erste Schätzung, die Ihre Bewertungen stark ändern können.</translation>
    </message>
    <message>
      <source>This map cuts the region in two. Reshape it in another CRS.</source>
      <translation>Diese Karte zerschneidet die Region. Formen Sie sie in einem anderen KBS um.</translation>
    </message>
    <message>
      <source>This page tells how good a matcher is: precision and recall in every stratum, what an import would do, and whether a new run got worse. It needs the records, the OSM data and the matcher's output.</source>
      <translation>Diese Seite zeigt, wie gut ein Matcher ist: Präzision und Recall in jeder Schicht, was ein Import bewirken würde und ob ein neuer Lauf schlechter wurde. Sie braucht die Datensätze, die OSM-Daten und die Ausgabe des Matchers.</translation>
    </message>
    <message>
      <source>This record has no location to show.</source>
      <translation>Dieser Datensatz hat keine Position, die sich zeigen ließe.</translation>
    </message>
    <message>
      <source>This rests on a random sample of {count:,} labelled records.</source>
      <translation>Dies beruht auf einer Zufallsstichprobe von {count:,} bewerteten Datensätzen.</translation>
    </message>
    <message>
      <source>This rests on a random sample of {count} labelled record.</source>
      <translation>Dies beruht auf einer Zufallsstichprobe von {count} bewerteten Datensatz.</translation>
    </message>
    <message>
      <source>This run</source>
      <translation>Dieser Lauf</translation>
    </message>
    <message>
      <source>This run has no scores, so it has no threshold to set. If the matcher writes a score or a distance, add the run again with that column.</source>
      <translation>Dieser Lauf hat keine Scores und daher keine Schwelle. Schreibt der Matcher einen Score oder eine Entfernung, fügen Sie den Lauf mit dieser Spalte erneut hinzu.</translation>
    </message>
    <message>
      <source>This run proposes</source>
      <translation>Vorschlag dieses Laufs</translation>
    </message>
    <message>
      <source>This run's further rows are runners-up</source>
      <translation>Weitere Zeilen dieses Laufs sind Nachrücker</translation>
    </message>
    <message>
      <source>This study</source>
      <translation>Diese Studie</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Schwelle</translation>
    </message>
    <message>
      <source>Threshold (higher is stricter)</source>
      <translation>Schwelle (höher ist strenger)</translation>
    </message>
    <message>
      <source>Threshold (lower is stricter)</source>
      <translation>Schwelle (niedriger ist strenger)</translation>
    </message>
    <message>
      <source>Threshold {score}: {count:,} links</source>
      <translation>Schwelle {score}: {count:,} Verknüpfungen</translation>
    </message>
    <message>
      <source>Threshold {score}: {count:,} proposals</source>
      <translation>Schwelle {score}: {count:,} Vorschläge</translation>
    </message>
    <message>
      <source>Thresholds</source>
      <translation>Schwellen</translation>
    </message>
    <message>
      <source>Thresholds and misses</source>
      <translation>Schwellen und verpasste Zuordnungen</translation>
    </message>
    <message>
      <source>Thresholds by stratum</source>
      <translation>Schwellen nach Schicht</translation>
    </message>
    <message>
      <source>Threshold…</source>
      <translation>Schwelle…</translation>
    </message>
    <message>
      <source>Time left: about {time}</source>
      <translation>Restzeit: etwa {time}</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>To add</source>
      <translation>Ergänzen</translation>
    </message>
    <message>
      <source>To add: not in OSM yet</source>
      <translation>Zu ergänzen: noch nicht in OSM</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>Offen</translation>
    </message>
    <message>
      <source>To learn how many are right, draw a sample and label it.</source>
      <translation>Um zu erfahren, wie viele richtig sind, ziehen und bewerten Sie eine Stichprobe.</translation>
    </message>
    <message>
      <source>To name the density bands, give their breaks too.</source>
      <translation>Um die Dichtestufen zu benennen, geben Sie auch ihre Grenzen an.</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>Zu prüfen</translation>
    </message>
    <message>
      <source>To review: left for people</source>
      <translation>Zu prüfen: bleibt Menschen überlassen</translation>
    </message>
    <message>
      <source>To sample a region as one stratum, untick the other lines.</source>
      <translation>Um eine Region als eine Schicht zu ziehen, wählen Sie die anderen Zeilen ab.</translation>
    </message>
    <message>
      <source>To update</source>
      <translation>Ändern</translation>
    </message>
    <message>
      <source>To update: in OSM already</source>
      <translation>Zu ändern: schon in OSM</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>Toleranz</translation>
    </message>
    <message>
      <source>Too few labels for recall: draw a sample for recall.</source>
      <translation>Zu wenige Bewertungen für den Recall: Ziehen Sie eine Stichprobe für den Recall.</translation>
    </message>
    <message>
      <source>Too few labels for some figures: answer the rest of the queue.</source>
      <translation>Zu wenige Bewertungen für manche Kennzahlen: Beantworten Sie den Rest der Warteschlange.</translation>
    </message>
    <message>
      <source>Too few labels for some figures: draw a larger sample.</source>
      <translation>Zu wenige Bewertungen für manche Kennzahlen: Ziehen Sie eine größere Stichprobe.</translation>
    </message>
    <message>
      <source>Too few labels for some figures: label a sample of all records.</source>
      <translation>Zu wenige Bewertungen für manche Kennzahlen: Bewerten Sie eine Stichprobe aller Datensätze.</translation>
    </message>
    <message>
      <source>Too few labels for some figures: settle the open records.</source>
      <translation>Zu wenige Bewertungen für manche Kennzahlen: Klären Sie die offenen Datensätze.</translation>
    </message>
    <message>
      <source>Too few labels to count the duplicates: label more of a sample for recall.</source>
      <translation>Zu wenige Bewertungen, um die Duplikate zu zählen: Bewerten Sie mehr aus einer Stichprobe für den Recall.</translation>
    </message>
    <message>
      <source>Too few labels to count the wrong edits: label more proposals.</source>
      <translation>Zu wenige Bewertungen, um die falschen Änderungen zu zählen: Bewerten Sie mehr Vorschläge.</translation>
    </message>
    <message>
      <source>Top up by {count:,}</source>
      <translation>{count:,} nachziehen</translation>
    </message>
    <message>
      <source>Top up the sample.</source>
      <translation>Stocken Sie die Stichprobe auf.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>True class</source>
      <translation>Wahre Klasse</translation>
    </message>
    <message>
      <source>True pairs</source>
      <translation>Wahre Paare</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
    <message>
      <source>Try the demo</source>
      <translation>Demo ausprobieren</translation>
    </message>
    <message>
      <source>Trying thresholds</source>
      <translation>Schwellen werden erprobt</translation>
    </message>
    <message>
      <source>Trying thresholds in each stratum</source>
      <translation>Schwellen werden in jeder Schicht erprobt</translation>
    </message>
    <message>
      <source>Type the breaks with spaces between and no thousands mark: {example}.</source>
      <translation>Geben Sie die Grenzen mit Leerzeichen dazwischen und ohne Tausenderzeichen ein: {example}.</translation>
    </message>
    <message>
      <source>UTF-8, UTF-16 or Windows-1252</source>
      <translation>UTF-8, UTF-16 oder Windows-1252</translation>
    </message>
    <message>
      <source>Undecided in: {strata}</source>
      <translation>Unentschieden in: {strata}</translation>
    </message>
    <message>
      <source>Undecided pairs, taken as not true: {count:,}.</source>
      <translation>Unentschiedene Paare, als nicht wahr gewertet: {count:,}.</translation>
    </message>
    <message>
      <source>Undecided: first settle the open records ({count:,}).</source>
      <translation>Unentschieden: Klären Sie zuerst die offenen Datensätze ({count:,}).</translation>
    </message>
    <message>
      <source>Undecided: label a sample with the floor as its target.</source>
      <translation>Unentschieden: Bewerten Sie eine Stichprobe mit der Untergrenze als Ziel.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Unmark</source>
      <translation>Abwählen</translation>
    </message>
    <message>
      <source>Unpin it</source>
      <translation>Fixierung lösen</translation>
    </message>
    <message>
      <source>Unresolved, and so in none of these cells: {all}, from {count:,} labelled records.</source>
      <translation>Ungeklärt und daher in keiner dieser Zellen: {all}, aus {count:,} bewerteten Datensätzen.</translation>
    </message>
    <message>
      <source>Unresolved, and so in none of these cells: {all}, from {count} labelled record.</source>
      <translation>Ungeklärt und daher in keiner dieser Zellen: {all}, aus {count} bewerteten Datensatz.</translation>
    </message>
    <message>
      <source>Unresolved: the labels do not settle the outcome, so these may not be errors.</source>
      <translation>Ungeklärt: Die Bewertungen legen den Befund nicht fest, daher sind dies vielleicht keine Fehler.</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>Unsicher</translation>
    </message>
    <message>
      <source>Untick a field to hide it, and drag it to move it. This holds in all studies.</source>
      <translation>Entfernen Sie den Haken, um ein Feld auszublenden, und ziehen Sie es, um es zu verschieben. Das gilt für alle Studien.</translation>
    </message>
    <message>
      <source>Until</source>
      <translation>Bis</translation>
    </message>
    <message>
      <source>Up to {shown} of each kind, taken from the strata in turn. A record links to its place on openstreetmap.org and an OSM id to its feature, which may have been edited since. The score is that of the record's best candidate.</source>
      <translation>Bis zu {shown} jeder Art, reihum aus den Schichten. Ein Datensatz verweist auf seinen Ort auf openstreetmap.org, eine OSM-ID auf ihr Objekt, das seither geändert worden sein kann. Der Score ist der des besten Kandidaten des Datensatzes.</translation>
    </message>
    <message>
      <source>Update the study</source>
      <translation>Studie aktualisieren</translation>
    </message>
    <message>
      <source>Updating the strata</source>
      <translation>Schichten werden aktualisiert</translation>
    </message>
    <message>
      <source>Updating the study</source>
      <translation>Studie wird aktualisiert</translation>
    </message>
    <message>
      <source>Use newer data…</source>
      <translation>Neuere Daten…</translation>
    </message>
    <message>
      <source>Use newer records or OSM data</source>
      <translation>Neuere Datensätze oder OSM-Daten verwenden</translation>
    </message>
    <message>
      <source>Use newer records or OSM data…</source>
      <translation>Neuere Datensätze oder OSM-Daten verwenden…</translation>
    </message>
    <message>
      <source>Use the Conflator's --list file instead…</source>
      <translation>Stattdessen die --list-Datei verwenden…</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Urteil</translation>
    </message>
    <message>
      <source>Verdicts</source>
      <translation>Urteile</translation>
    </message>
    <message>
      <source>Version {number} of {date}</source>
      <translation>Version {number} vom {date}</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <source>Version {version} of the rule is in force.</source>
      <translation>Es gilt Version {version} der Regel.</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Ansicht</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Wartend</translation>
    </message>
    <message>
      <source>Warning: {text}</source>
      <translation>Warnung: {text}</translation>
    </message>
    <message>
      <source>Was the radius right?</source>
      <translation>War der Radius richtig?</translation>
    </message>
    <message>
      <source>Water</source>
      <translation>Gewässer</translation>
    </message>
    <message>
      <source>Weak slices</source>
      <translation>Schwache Teilmengen</translation>
    </message>
    <message>
      <source>Weakest {metrics}</source>
      <translation>Am schwächsten: {metrics}</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Webseite</translation>
    </message>
    <message>
      <source>Weigh records by</source>
      <translation>Datensätze gewichten nach</translation>
    </message>
    <message>
      <source>Weighed {by}, of {total} in all, {figures}.</source>
      <translation>Gewichtet {by}, bei insgesamt {total}, ergibt sich {figures}.</translation>
    </message>
    <message>
      <source>Weighed {by}, {share} of what the run matches is right.</source>
      <translation>Gewichtet {by} sind {share} dessen richtig, was der Lauf zuordnet.</translation>
    </message>
    <message>
      <source>Weighing the evidence</source>
      <translation>Anhaltspunkte werden gewichtet</translation>
    </message>
    <message>
      <source>Weighted to all records, with {level} intervals; n is the count in the sample. Records in the upper row have a counterpart.</source>
      <translation>Auf alle Datensätze hochgerechnet, mit {level}-Intervallen; n ist die Anzahl in der Stichprobe. Datensätze der oberen Zeile haben ein Gegenstück.</translation>
    </message>
    <message>
      <source>What a change does</source>
      <translation>Was eine Änderung bewirkt</translation>
    </message>
    <message>
      <source>What an import would do</source>
      <translation>Was ein Import bewirken würde</translation>
    </message>
    <message>
      <source>What can be imported</source>
      <translation>Was importiert werden kann</translation>
    </message>
    <message>
      <source>What counts as the same when you label</source>
      <translation>Was beim Bewerten als gleich gilt</translation>
    </message>
    <message>
      <source>What other promises would take. Click one to choose it.</source>
      <translation>Der Aufwand für andere Zusagen. Ein Klick wählt eine aus.</translation>
    </message>
    <message>
      <source>What the cells count</source>
      <translation>Was die Zellen zählen</translation>
    </message>
    <message>
      <source>What the figures count</source>
      <translation>Was die Kennzahlen zählen</translation>
    </message>
    <message>
      <source>What the map shows</source>
      <translation>Was die Karte zeigt</translation>
    </message>
    <message>
      <source>What the sample is for</source>
      <translation>Wozu die Stichprobe dient</translation>
    </message>
    <message>
      <source>What the study counts</source>
      <translation>Was die Studie zählt</translation>
    </message>
    <message>
      <source>What to count</source>
      <translation>Was gezählt wird</translation>
    </message>
    <message>
      <source>What to slice the figures by</source>
      <translation>Wonach die Werte aufgeteilt werden</translation>
    </message>
    <message>
      <source>What was searched</source>
      <translation>Wo gesucht wurde</translation>
    </message>
    <message>
      <source>Where every record is labelled and settled, the figure is exact.</source>
      <translation>Wo jeder Datensatz bewertet und geklärt ist, ist die Kennzahl exakt.</translation>
    </message>
    <message>
      <source>Where every record is labelled there is no sampling error, and the interval is for more records like them.</source>
      <translation>Wo jeder Datensatz bewertet ist, gibt es keinen Stichprobenfehler, und das Intervall gilt für weitere Datensätze dieser Art.</translation>
    </message>
    <message>
      <source>Where is the layer “{name}” now?</source>
      <translation>Wo ist der Layer „{name}“ jetzt?</translation>
    </message>
    <message>
      <source>Where polygons overlap or touch, a record goes to the smallest. Records outside them all get a stratum of their own.</source>
      <translation>Wo Polygone sich überlappen oder berühren, kommt ein Datensatz zum kleinsten. Datensätze außerhalb aller Polygone bilden eine eigene Schicht.</translation>
    </message>
    <message>
      <source>Where the labels cannot speak for a figure, it has no estimate.</source>
      <translation>Wo die Bewertungen eine Kennzahl nicht tragen, hat sie keine Schätzung.</translation>
    </message>
    <message>
      <source>Where the run is weakest. These are all the records of {strata}.</source>
      <translation>Wo der Lauf am schwächsten ist. Dies sind alle Datensätze von {strata}.</translation>
    </message>
    <message>
      <source>Which number is it? {key} if none.</source>
      <translation>Welche Nummer? {key}, wenn keine.</translation>
    </message>
    <message>
      <source>Which records can go into OSM automatically? Say how right they must be, and label a sample. Each record then goes to one of three piles: update, add or review.</source>
      <translation>Welche Datensätze können automatisch in OSM? Geben Sie an, wie viele richtig sein müssen, und bewerten Sie eine Stichprobe. Jeder Datensatz kommt dann auf einen von drei Stapeln: ändern, ergänzen oder prüfen.</translation>
    </message>
    <message>
      <source>Which scores are better</source>
      <translation>Welche Scores besser sind</translation>
    </message>
    <message>
      <source>Which was</source>
      <translation>Grund</translation>
    </message>
    <message>
      <source>Whole result as JSON</source>
      <translation>Gesamtes Ergebnis als JSON</translation>
    </message>
    <message>
      <source>Why a figure differs from its raw counts</source>
      <translation>Warum eine Kennzahl von ihren Rohzahlen abweicht</translation>
    </message>
    <message>
      <source>Why counterparts are not found</source>
      <translation>Warum Gegenstücke verpasst werden</translation>
    </message>
    <message>
      <source>Why matches are missed</source>
      <translation>Warum Gegenstücke verpasst werden</translation>
    </message>
    <message>
      <source>Widen the search</source>
      <translation>Suche ausweiten</translation>
    </message>
    <message>
      <source>Wiki text</source>
      <translation>Wikitext</translation>
    </message>
    <message>
      <source>With 95% confidence, at least {share:g}% of the {count:,} links to update are right.</source>
      <translation>Mit 95% Sicherheit sind mindestens {share:g}% der {count:,} zu ändernden Verknüpfungen richtig.</translation>
    </message>
    <message>
      <source>With 95% confidence, at least {share:g}% of the {count:,} records to add have no counterpart.</source>
      <translation>Mit 95% Sicherheit haben mindestens {share:g}% der {count:,} zu ergänzenden Datensätze kein Gegenstück.</translation>
    </message>
    <message>
      <source>With 95% confidence, at least {share:g}% of the {count:,} updates are right.</source>
      <translation>Mit 95% Sicherheit sind mindestens {share:g}% der {count:,} Änderungen richtig.</translation>
    </message>
    <message>
      <source>With many slices, some look weak by chance.</source>
      <translation>Bei vielen Teilmengen wirken einige zufällig schwach.</translation>
    </message>
    <message>
      <source>With {level} intervals. Any run that you add is scored from these labels.</source>
      <translation>Mit {level}-Intervallen. Jeder weitere Lauf wird mit diesen Bewertungen ausgewertet.</translation>
    </message>
    <message>
      <source>With {level} intervals. To test a difference, use Compare.</source>
      <translation>Mit {level}-Intervallen. Einen Unterschied prüfen Sie unter Vergleich.</translation>
    </message>
    <message>
      <source>Within {radius}</source>
      <translation>Bis {radius}</translation>
    </message>
    <message>
      <source>Workbook</source>
      <translation>Arbeitsmappe</translation>
    </message>
    <message>
      <source>Working out the figures…</source>
      <translation>Kennzahlen werden berechnet…</translation>
    </message>
    <message>
      <source>Working out the intervals</source>
      <translation>Intervalle werden berechnet</translation>
    </message>
    <message>
      <source>Write a MapRoulette challenge</source>
      <translation>MapRoulette-Challenge schreiben</translation>
    </message>
    <message>
      <source>Write a note</source>
      <translation>Notiz schreiben</translation>
    </message>
    <message>
      <source>Write a report</source>
      <translation>Bericht schreiben</translation>
    </message>
    <message>
      <source>Write the copies</source>
      <translation>Kopien schreiben</translation>
    </message>
    <message>
      <source>Write the copy</source>
      <translation>Kopie schreiben</translation>
    </message>
    <message>
      <source>Write the decision for a wiki page</source>
      <translation>Entscheidung für eine Wikiseite schreiben</translation>
    </message>
    <message>
      <source>Write the id in one of those forms, or add an osm_type column.</source>
      <translation>Schreiben Sie die ID in einer dieser Formen oder ergänzen Sie eine Spalte osm_type.</translation>
    </message>
    <message>
      <source>Write {@breaks} as numbers, as in: 0.5 20 300</source>
      <translation>Schreiben Sie {@breaks} als Zahlen, etwa: 0.5 20 300</translation>
    </message>
    <message>
      <source>Writes a copy for each colleague, which asks only their share of the queue. It holds every label, with its labeller and note, and every column of the records that is not left out. The log lists those columns. The copies go beside the study by default.</source>
      <translation>Schreibt für jede Person eine Kopie, die nur ihren Anteil der Warteschlange abfragt. Sie enthält jede Bewertung samt Name und Notiz sowie jede nicht weggelassene Spalte der Datensätze. Das Protokoll listet diese Spalten auf. Die Kopien liegen standardmäßig neben der Studie.</translation>
    </message>
    <message>
      <source>Writes a copy to hand on. It holds every label, with its labeller and note, and every column of the records that is not left out. The log lists those columns.</source>
      <translation>Schreibt eine Kopie zum Weitergeben. Sie enthält jede Bewertung samt Name und Notiz sowie jede nicht weggelassene Spalte der Datensätze. Das Protokoll listet diese Spalten auf.</translation>
    </message>
    <message>
      <source>Writes a task for each record of the review pile, with its id, location, reason and flags. Its name, its other columns and the labellers' notes go in only if picked.</source>
      <translation>Schreibt für jeden Datensatz des Prüfstapels eine Aufgabe mit ID, Position, Grund und Markierungen. Sein Name, seine übrigen Spalten und die Notizen der Bewertenden kommen nur hinein, wenn sie gewählt sind.</translation>
    </message>
    <message>
      <source>Writes the piles, their promises and the method. It names no record.</source>
      <translation>Schreibt die Stapel, ihre Zusagen und die Methode. Kein Datensatz wird genannt.</translation>
    </message>
    <message>
      <source>Writes the records with their strata, the sample, the labels, a run's outcomes or decisions, the OSM features or those that no record claims, or the questions of the queue or the review pile. In a map format, a table with locations is a point layer. The table for training is half of the labels, and later runs are scored without them.</source>
      <translation>Schreibt die Datensätze mit ihren Schichten, die Stichprobe, die Bewertungen, die Befunde oder Entscheidungen eines Laufs, die OSM-Objekte oder jene, die kein Datensatz beansprucht, oder die Fragen der Warteschlange oder des Prüfstapels. In einem Kartenformat wird eine Tabelle mit Positionen zum Punktlayer. Die Tabelle für das Training enthält die Hälfte der Bewertungen; spätere Läufe werden ohne sie ausgewertet.</translation>
    </message>
    <message>
      <source>Writes the report on a run, compared with a baseline if one is named. The file's ending picks the format: .html, .pdf or .md for the whole report, .json or .xlsx for its figures, .csv for the strata, and .gpkg for each sampled record's outcome.</source>
      <translation>Schreibt den Bericht zu einem Lauf, verglichen mit einem Referenzlauf, falls einer genannt ist. Die Dateiendung bestimmt das Format: .html, .pdf oder .md für den ganzen Bericht, .json oder .xlsx für seine Kennzahlen, .csv für die Schichten und .gpkg für den Befund jedes gezogenen Datensatzes.</translation>
    </message>
    <message>
      <source>Writes the standing verdicts, in the form that can be imported.</source>
      <translation>Schreibt die geltenden Urteile in der Form, die sich importieren lässt.</translation>
    </message>
    <message>
      <source>Writing the features</source>
      <translation>Objekte werden geschrieben</translation>
    </message>
    <message>
      <source>Writing the lines</source>
      <translation>Linien werden geschrieben</translation>
    </message>
    <message>
      <source>Writing the links</source>
      <translation>Verbindungen werden geschrieben</translation>
    </message>
    <message>
      <source>Writing the outlines</source>
      <translation>Umrisse werden geschrieben</translation>
    </message>
    <message>
      <source>Writing the records</source>
      <translation>Datensätze werden geschrieben</translation>
    </message>
    <message>
      <source>Writing the report</source>
      <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
      <source>Writing the table</source>
      <translation>Tabelle wird geschrieben</translation>
    </message>
    <message>
      <source>Writing the tasks</source>
      <translation>Aufgaben werden geschrieben</translation>
    </message>
    <message>
      <source>Writing {file}</source>
      <translation>{file} wird geschrieben</translation>
    </message>
    <message>
      <source>Written</source>
      <translation>Erstellt</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>Falsch</translation>
    </message>
    <message>
      <source>Wrong edits</source>
      <translation>Falsche Änderungen</translation>
    </message>
    <message>
      <source>Wrong links</source>
      <translation>Falsche Verknüpfungen</translation>
    </message>
    <message>
      <source>Wrong proposals</source>
      <translation>Falsche Vorschläge</translation>
    </message>
    <message>
      <source>Wrong: {links}</source>
      <translation>Falsch: {links}</translation>
    </message>
    <message>
      <source>Wrote {file}. Verdicts: {count:,}.</source>
      <translation>{file} geschrieben. Urteile: {count:,}.</translation>
    </message>
    <message>
      <source>Wrote {path} with runs 'a' and 'b'. Of its {drawn:,} sampled records, {labelled:,} have simulated labels; the rest are yours to label.</source>
      <translation>{path} wurde mit den Läufen „a“ und „b“ geschrieben. Von den {drawn:,} gezogenen Datensätzen haben {labelled:,} simulierte Bewertungen; die übrigen können Sie bewerten.</translation>
    </message>
    <message>
      <source>X</source>
      <translation>X</translation>
    </message>
    <message>
      <source>Y</source>
      <translation>Y</translation>
    </message>
    <message>
      <source>Yes: pass.</source>
      <translation>Ja: bestanden.</translation>
    </message>
    <message>
      <source>You can stop early: the piles below already keep the promise.</source>
      <translation>Sie können vorzeitig aufhören: Die Stapel unten halten die Zusage schon.</translation>
    </message>
    <message>
      <source>You can stop.</source>
      <translation>Sie können aufhören.</translation>
    </message>
    <message>
      <source>You can stop: every stratum is within {points:g} points.</source>
      <translation>Sie können aufhören: Jede Schicht ist auf {points:g} Punkte genau.</translation>
    </message>
    <message>
      <source>You can stop: the figures are within {points:g} points.</source>
      <translation>Sie können aufhören: Die Kennzahlen sind auf {points:g} Punkte genau.</translation>
    </message>
    <message>
      <source>You caught the planted mismatch.</source>
      <translation>Sie haben den eingebauten Fehler gefunden.</translation>
    </message>
    <message>
      <source>You confirmed the planted mismatch, so that screen was not saved.</source>
      <translation>Sie haben den eingebauten Fehler bestätigt, daher wurde die Seite nicht gespeichert.</translation>
    </message>
    <message>
      <source>You said</source>
      <translation>Ihre Antwort</translation>
    </message>
    <message>
      <source>Your conclusion</source>
      <translation>Ihr Fazit</translation>
    </message>
    <message>
      <source>Zoom to the pair, the near candidates or the radius</source>
      <translation>Auf das Paar, die nahen Kandidaten oder den Radius zoomen</translation>
    </message>
    <message>
      <source>a counterpart is gone or changed</source>
      <translation>ein Gegenstück fehlt oder hat sich geändert</translation>
    </message>
    <message>
      <source>a plausible feature appeared</source>
      <translation>ein plausibles Objekt kam hinzu</translation>
    </message>
    <message>
      <source>a tag that holds record ids</source>
      <translation>ein Tag mit Datensatz-IDs</translation>
    </message>
    <message>
      <source>about {count}</source>
      <translation>etwa {count}</translation>
    </message>
    <message>
      <source>address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <source>all others</source>
      <translation>alle anderen</translation>
    </message>
    <message>
      <source>all proposals lost</source>
      <translation>alle Vorschläge verloren</translation>
    </message>
    <message>
      <source>all records</source>
      <translation>alle Datensätze</translation>
    </message>
    <message>
      <source>among the best {count}</source>
      <translation>unter den besten {count}</translation>
    </message>
    <message>
      <source>an OSM feature</source>
      <translation>ein OSM-Objekt</translation>
    </message>
    <message>
      <source>and {count:,} more</source>
      <translation>und {count:,} weitere</translation>
    </message>
    <message>
      <source>another feature</source>
      <translation>ein anderes Objekt</translation>
    </message>
    <message>
      <source>another record claims the feature</source>
      <translation>ein anderer Datensatz beansprucht das Objekt</translation>
    </message>
    <message>
      <source>any other column of the records</source>
      <translation>eine andere Spalte der Datensätze</translation>
    </message>
    <message>
      <source>any value</source>
      <translation>jeder Wert</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>automatisch</translation>
    </message>
    <message>
      <source>band {number}</source>
      <translation>Kanal {number}</translation>
    </message>
    <message>
      <source>bands of length or area</source>
      <translation>Stufen der Länge oder Fläche</translation>
    </message>
    <message>
      <source>best</source>
      <translation>bestes</translation>
    </message>
    <message>
      <source>best F-beta</source>
      <translation>bestes F-Beta</translation>
    </message>
    <message>
      <source>best possible recall</source>
      <translation>bestmöglicher Recall</translation>
    </message>
    <message>
      <source>between 0 and {most:,.0f}</source>
      <translation>zwischen 0 und {most:,.0f}</translation>
    </message>
    <message>
      <source>between {near} and {far}</source>
      <translation>zwischen {near} und {far}</translation>
    </message>
    <message>
      <source>by area</source>
      <translation>nach Fläche</translation>
    </message>
    <message>
      <source>by length</source>
      <translation>nach Länge</translation>
    </message>
    <message>
      <source>by link</source>
      <translation>nach Verknüpfungen</translation>
    </message>
    <message>
      <source>by record</source>
      <translation>nach Datensätzen</translation>
    </message>
    <message>
      <source>by size</source>
      <translation>nach Größe</translation>
    </message>
    <message>
      <source>by {name}</source>
      <translation>nach {name}</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>geändert</translation>
    </message>
    <message>
      <source>check that {folder} has room ({reason})</source>
      <translation>prüfen Sie, ob in {folder} Platz ist ({reason})</translation>
    </message>
    <message>
      <source>chosen strata</source>
      <translation>gewählte Schichten</translation>
    </message>
    <message>
      <source>class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <source>class from {source}</source>
      <translation>Klasse aus {source}</translation>
    </message>
    <message>
      <source>conflicting tags</source>
      <translation>widersprüchliche Tags</translation>
    </message>
    <message>
      <source>counterpart</source>
      <translation>Gegenstück</translation>
    </message>
    <message>
      <source>covers</source>
      <translation>deckt</translation>
    </message>
    <message>
      <source>covers {share}</source>
      <translation>deckt {share}</translation>
    </message>
    <message>
      <source>density</source>
      <translation>Dichte</translation>
    </message>
    <message>
      <source>different</source>
      <translation>anders</translation>
    </message>
    <message>
      <source>disputed</source>
      <translation>strittig</translation>
    </message>
    <message>
      <source>districts or other polygons</source>
      <translation>Bezirke oder andere Polygone</translation>
    </message>
    <message>
      <source>drawn region</source>
      <translation>gezeichneter Region</translation>
    </message>
    <message>
      <source>draws ({count:,})</source>
      <translation>Ziehungen ({count:,})</translation>
    </message>
    <message>
      <source>duplicate in OSM</source>
      <translation>Duplikat in OSM</translation>
    </message>
    <message>
      <source>en</source>
      <translation>de</translation>
    </message>
    <message>
      <source>errors</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>every candidate</source>
      <translation>jeder Kandidat</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>exakt</translation>
    </message>
    <message>
      <source>false match</source>
      <translation>Fehltreffer</translation>
    </message>
    <message>
      <source>far apart</source>
      <translation>weit auseinander</translation>
    </message>
    <message>
      <source>feature not in the extract</source>
      <translation>Objekt nicht im Auszug</translation>
    </message>
    <message>
      <source>few labels</source>
      <translation>wenig bewertet</translation>
    </message>
    <message>
      <source>fields…</source>
      <translation>Felder…</translation>
    </message>
    <message>
      <source>finds a regression</source>
      <translation>findet eine Regression</translation>
    </message>
    <message>
      <source>focused</source>
      <translation>gezielt</translation>
    </message>
    <message>
      <source>for</source>
      <translation>für</translation>
    </message>
    <message>
      <source>for run {runs}</source>
      <translation>für den Lauf {runs}</translation>
    </message>
    <message>
      <source>for runs {runs}</source>
      <translation>für die Läufe {runs}</translation>
    </message>
    <message>
      <source>fresh labels</source>
      <translation>neue Bewertungen</translation>
    </message>
    <message>
      <source>from sparse to dense</source>
      <translation>von dünn bis dicht</translation>
    </message>
    <message>
      <source>give no {control}</source>
      <translation>lassen Sie {control} leer</translation>
    </message>
    <message>
      <source>give {option}</source>
      <translation>geben Sie {option} an</translation>
    </message>
    <message>
      <source>give {option} '' for none</source>
      <translation>geben Sie {option} '' für keine an</translation>
    </message>
    <message>
      <source>gold set</source>
      <translation>Goldstandard</translation>
    </message>
    <message>
      <source>id from '{column}'</source>
      <translation>ID aus „{column}“</translation>
    </message>
    <message>
      <source>in any case</source>
      <translation>in beliebiger Groß- und Kleinschreibung</translation>
    </message>
    <message>
      <source>in every stratum too</source>
      <translation>auch in jeder Schicht</translation>
    </message>
    <message>
      <source>in {stratum} ({cause})</source>
      <translation>in {stratum} ({cause})</translation>
    </message>
    <message>
      <source>inside</source>
      <translation>darin</translation>
    </message>
    <message>
      <source>is undecided</source>
      <translation>ist unentschieden</translation>
    </message>
    <message>
      <source>it has no list with an object for each row.</source>
      <translation>Die Datei hat keine Liste mit einem Objekt je Zeile.</translation>
    </message>
    <message>
      <source>it has no scores, so all that it lists is proposed</source>
      <translation>er hat keine Scores, daher wird alles vorgeschlagen, was er aufführt</translation>
    </message>
    <message>
      <source>it is read-only, or open in another program</source>
      <translation>die Datei ist schreibgeschützt oder in einem anderen Programm geöffnet</translation>
    </message>
    <message>
      <source>its counterpart</source>
      <translation>sein Gegenstück</translation>
    </message>
    <message>
      <source>its proposal</source>
      <translation>sein Vorschlag</translation>
    </message>
    <message>
      <source>judge and search</source>
      <translation>beurteilen und suchen</translation>
    </message>
    <message>
      <source>judge only</source>
      <translation>nur beurteilen</translation>
    </message>
    <message>
      <source>just its counterparts</source>
      <translation>genau seine Gegenstücke</translation>
    </message>
    <message>
      <source>labelled</source>
      <translation>bewertet</translation>
    </message>
    <message>
      <source>labelled different</source>
      <translation>als verschieden bewertet</translation>
    </message>
    <message>
      <source>labelled unsure</source>
      <translation>als unsicher bewertet</translation>
    </message>
    <message>
      <source>labels need record_id, osm_id and verdict</source>
      <translation>Bewertungen brauchen record_id, osm_id und verdict</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>Zeile {number}</translation>
    </message>
    <message>
      <source>listed</source>
      <translation>gelistet</translation>
    </message>
    <message>
      <source>location from the geometry</source>
      <translation>Position aus der Geometrie</translation>
    </message>
    <message>
      <source>location from {columns}</source>
      <translation>Position aus {columns}</translation>
    </message>
    <message>
      <source>longitude {lon:.2f}, latitude {lat:.2f}</source>
      <translation>Länge {lon:.2f}, Breite {lat:.2f}</translation>
    </message>
    <message>
      <source>marked</source>
      <translation>markiert</translation>
    </message>
    <message>
      <source>may have a counterpart</source>
      <translation>hat vielleicht ein Gegenstück</translation>
    </message>
    <message>
      <source>missed</source>
      <translation>verpasst</translation>
    </message>
    <message>
      <source>moved</source>
      <translation>umgezogen</translation>
    </message>
    <message>
      <source>n/a</source>
      <translation>k. A.</translation>
    </message>
    <message>
      <source>n/a means that no labelled record bears on the figure.</source>
      <translation>k. A. bedeutet, dass kein bewerteter Datensatz in die Kennzahl eingeht.</translation>
    </message>
    <message>
      <source>name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>name from {source}</source>
      <translation>Name aus {source}</translation>
    </message>
    <message>
      <source>named or unnamed</source>
      <translation>mit oder ohne Namen</translation>
    </message>
    <message>
      <source>names differ</source>
      <translation>Namen weichen ab</translation>
    </message>
    <message>
      <source>needs about {count:,} more labels</source>
      <translation>noch etwa {count:,} Bewertungen</translation>
    </message>
    <message>
      <source>never a candidate</source>
      <translation>nie Kandidat</translation>
    </message>
    <message>
      <source>no</source>
      <translation>nein</translation>
    </message>
    <message>
      <source>no OSM feature</source>
      <translation>kein OSM-Objekt</translation>
    </message>
    <message>
      <source>no candidate</source>
      <translation>kein Kandidat</translation>
    </message>
    <message>
      <source>no class</source>
      <translation>keine Klasse</translation>
    </message>
    <message>
      <source>no errors seen</source>
      <translation>nichts gefunden</translation>
    </message>
    <message>
      <source>no figure</source>
      <translation>keine Kennzahl</translation>
    </message>
    <message>
      <source>no labels</source>
      <translation>unbewertet</translation>
    </message>
    <message>
      <source>no link</source>
      <translation>keine Verknüpfung</translation>
    </message>
    <message>
      <source>no location</source>
      <translation>keine Position</translation>
    </message>
    <message>
      <source>no name</source>
      <translation>kein Name</translation>
    </message>
    <message>
      <source>no others</source>
      <translation>keine weiteren</translation>
    </message>
    <message>
      <source>no record</source>
      <translation>keinen Datensatz</translation>
    </message>
    <message>
      <source>no records</source>
      <translation>keine Datensätze</translation>
    </message>
    <message>
      <source>no score</source>
      <translation>kein Score</translation>
    </message>
    <message>
      <source>no scores</source>
      <translation>keine Scores</translation>
    </message>
    <message>
      <source>no stratum or region</source>
      <translation>keine Schicht oder Region</translation>
    </message>
    <message>
      <source>no threshold</source>
      <translation>keine Schwelle</translation>
    </message>
    <message>
      <source>none</source>
      <translation>keine</translation>
    </message>
    <message>
      <source>none in the sample</source>
      <translation>keine in der Stichprobe</translation>
    </message>
    <message>
      <source>none is safe</source>
      <translation>keine ist sicher</translation>
    </message>
    <message>
      <source>none yet</source>
      <translation>noch keine</translation>
    </message>
    <message>
      <source>not in the extract</source>
      <translation>nicht im Auszug</translation>
    </message>
    <message>
      <source>not safe enough</source>
      <translation>nicht sicher genug</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>nichts</translation>
    </message>
    <message>
      <source>now</source>
      <translation>jetzt</translation>
    </message>
    <message>
      <source>now {score}</source>
      <translation>jetzt {score}</translation>
    </message>
    <message>
      <source>of additions</source>
      <translation>der Ergänzungen</translation>
    </message>
    <message>
      <source>of the record, or the polygon it lies in</source>
      <translation>des Datensatzes oder seines Polygons</translation>
    </message>
    <message>
      <source>of updates</source>
      <translation>der Änderungen</translation>
    </message>
    <message>
      <source>only in {stratum}</source>
      <translation>nur in {stratum}</translation>
    </message>
    <message>
      <source>only other features</source>
      <translation>nur andere Objekte</translation>
    </message>
    <message>
      <source>only {seen:,} of its {all:,} rows are there.</source>
      <translation>Nur {seen:,} von {all:,} Zeilen sind vorhanden.</translation>
    </message>
    <message>
      <source>open</source>
      <translation>offen</translation>
    </message>
    <message>
      <source>other OSM</source>
      <translation>sonstiges OSM</translation>
    </message>
    <message>
      <source>other records</source>
      <translation>andere Datensätze</translation>
    </message>
    <message>
      <source>other strata</source>
      <translation>andere Schichten</translation>
    </message>
    <message>
      <source>outranked</source>
      <translation>überboten</translation>
    </message>
    <message>
      <source>overall</source>
      <translation>insgesamt</translation>
    </message>
    <message>
      <source>overall ({cause})</source>
      <translation>insgesamt ({cause})</translation>
    </message>
    <message>
      <source>partly right</source>
      <translation>teilweise richtig</translation>
    </message>
    <message>
      <source>pass</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>passes</source>
      <translation>ist bestanden</translation>
    </message>
    <message>
      <source>per stratum</source>
      <translation>je Schicht</translation>
    </message>
    <message>
      <source>pinned</source>
      <translation>fixiert</translation>
    </message>
    <message>
      <source>points per km², counted in a {side:g} km square</source>
      <translation>Punkte je km², gezählt in einem Quadrat von {side:g} km</translation>
    </message>
    <message>
      <source>precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>proposal</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>proposed with a wrong feature</source>
      <translation>mit einem falschen Objekt vorgeschlagen</translation>
    </message>
    <message>
      <source>provisional</source>
      <translation>vorläufig</translation>
    </message>
    <message>
      <source>recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>recall likewise</source>
      <translation>Recall ebenso</translation>
    </message>
    <message>
      <source>record</source>
      <translation>Datensatz</translation>
    </message>
    <message>
      <source>records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>records like these</source>
      <translation>Datensätze wie diese</translation>
    </message>
    <message>
      <source>records per km², counted in a {side:g} km square</source>
      <translation>Datensätze je km², gezählt in einem Quadrat von {side:g} km</translation>
    </message>
    <message>
      <source>region</source>
      <translation>Region</translation>
    </message>
    <message>
      <source>regression</source>
      <translation>Regression</translation>
    </message>
    <message>
      <source>renamed</source>
      <translation>umbenannt</translation>
    </message>
    <message>
      <source>right</source>
      <translation>richtig</translation>
    </message>
    <message>
      <source>right proposal</source>
      <translation>richtiger Vorschlag</translation>
    </message>
    <message>
      <source>rightly unmatched</source>
      <translation>zu Recht ohne</translation>
    </message>
    <message>
      <source>row {number}</source>
      <translation>Zeile {number}</translation>
    </message>
    <message>
      <source>row {number} of '{layer}'</source>
      <translation>Zeile {number} von „{layer}“</translation>
    </message>
    <message>
      <source>rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>rule versions ({count:,})</source>
      <translation>Regelversionen ({count:,})</translation>
    </message>
    <message>
      <source>run '{name}'</source>
      <translation>Lauf „{name}“</translation>
    </message>
    <message>
      <source>run rows</source>
      <translation>Laufzeilen</translation>
    </message>
    <message>
      <source>safe</source>
      <translation>sicher</translation>
    </message>
    <message>
      <source>same</source>
      <translation>gleich</translation>
    </message>
    <message>
      <source>same but flagged</source>
      <translation>gleich, aber markiert</translation>
    </message>
    <message>
      <source>score from '{column}' (higher is better)</source>
      <translation>Score aus „{column}“ (höher ist besser)</translation>
    </message>
    <message>
      <source>score from '{column}' (lower is better)</source>
      <translation>Score aus „{column}“ (niedriger ist besser)</translation>
    </message>
    <message>
      <source>score {score}</source>
      <translation>Score {score}</translation>
    </message>
    <message>
      <source>sent to review</source>
      <translation>zur Prüfung bestimmt</translation>
    </message>
    <message>
      <source>several features tie</source>
      <translation>mehrere Objekte liegen gleichauf</translation>
    </message>
    <message>
      <source>several strata</source>
      <translation>mehrere Schichten</translation>
    </message>
    <message>
      <source>shared by {count}</source>
      <translation>geteilt von {count}</translation>
    </message>
    <message>
      <source>simple</source>
      <translation>einfach</translation>
    </message>
    <message>
      <source>size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>some of them, or others too</source>
      <translation>einige davon, oder auch andere</translation>
    </message>
    <message>
      <source>split at {breaks} {unit}</source>
      <translation>geteilt bei {breaks} {unit}</translation>
    </message>
    <message>
      <source>that share a feature</source>
      <translation>mit geteiltem Objekt</translation>
    </message>
    <message>
      <source>the best candidate</source>
      <translation>der beste Kandidat</translation>
    </message>
    <message>
      <source>the empty cell in column '{column}'</source>
      <translation>Die leere Zelle in Spalte „{column}“</translation>
    </message>
    <message>
      <source>the feature is gone</source>
      <translation>das Objekt ist verschwunden</translation>
    </message>
    <message>
      <source>the feature moved</source>
      <translation>das Objekt wurde verschoben</translation>
    </message>
    <message>
      <source>the feature was renamed</source>
      <translation>das Objekt wurde umbenannt</translation>
    </message>
    <message>
      <source>the file was cut short</source>
      <translation>die Datei wurde abgeschnitten</translation>
    </message>
    <message>
      <source>the id '{id}' is already on {line}. Remove the repeats from column '{column}', filter with {@where}, or name another column with {@record_id}.</source>
      <translation>Die ID „{id}“ steht schon in {line}. Entfernen Sie die Wiederholungen aus Spalte „{column}“, filtern Sie mit {@where} oder geben Sie mit {@record_id} eine andere Spalte an.</translation>
    </message>
    <message>
      <source>the main tag</source>
      <translation>dem Haupt-Tag</translation>
    </message>
    <message>
      <source>the most plausible other features</source>
      <translation>die plausibelsten anderen Objekte</translation>
    </message>
    <message>
      <source>the only value</source>
      <translation>den einzigen Wert</translation>
    </message>
    <message>
      <source>the radius of the search</source>
      <translation>der Suchradius</translation>
    </message>
    <message>
      <source>the record</source>
      <translation>der Datensatz</translation>
    </message>
    <message>
      <source>the record changed</source>
      <translation>der Datensatz wurde geändert</translation>
    </message>
    <message>
      <source>the run's {key}</source>
      <translation>{key} des Laufs</translation>
    </message>
    <message>
      <source>the slice</source>
      <translation>die Teilmenge</translation>
    </message>
    <message>
      <source>the tag '{key}'</source>
      <translation>dem Tag „{key}“</translation>
    </message>
    <message>
      <source>these records</source>
      <translation>diese Datensätze</translation>
    </message>
    <message>
      <source>those in small strata</source>
      <translation>denen in kleinen Schichten</translation>
    </message>
    <message>
      <source>those likely to be errors</source>
      <translation>den wahrscheinlich fehlerhaften</translation>
    </message>
    <message>
      <source>those on which two runs differ</source>
      <translation>denen, bei denen zwei Läufe abweichen</translation>
    </message>
    <message>
      <source>threshold {score}</source>
      <translation>Schwelle {score}</translation>
    </message>
    <message>
      <source>tick {control}</source>
      <translation>kreuzen Sie {control} an</translation>
    </message>
    <message>
      <source>to a margin of {margin:g} points</source>
      <translation>bis zu einer Fehlermarge von {margin:g} Punkten</translation>
    </message>
    <message>
      <source>to fill {minutes:g} minutes</source>
      <translation>für {minutes:g} Minuten</translation>
    </message>
    <message>
      <source>to test a {metric} of {target:g}%</source>
      <translation>um {target:g}% {metric} zu prüfen</translation>
    </message>
    <message>
      <source>too few</source>
      <translation>zu wenige</translation>
    </message>
    <message>
      <source>too few labels</source>
      <translation>zu wenige Bewertungen</translation>
    </message>
    <message>
      <source>uncovered</source>
      <translation>nicht abgedeckt</translation>
    </message>
    <message>
      <source>undecided</source>
      <translation>unentschieden</translation>
    </message>
    <message>
      <source>under the threshold</source>
      <translation>unter der Schwelle</translation>
    </message>
    <message>
      <source>under {high}</source>
      <translation>unter {high}</translation>
    </message>
    <message>
      <source>under {low}</source>
      <translation>unter {low}</translation>
    </message>
    <message>
      <source>unlabelled</source>
      <translation>unbewertet</translation>
    </message>
    <message>
      <source>unresolved</source>
      <translation>ungeklärt</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>unsicher</translation>
    </message>
    <message>
      <source>up to {size:,} a stratum</source>
      <translation>bis zu {size:,} je Schicht</translation>
    </message>
    <message>
      <source>up to {size:,} in all</source>
      <translation>bis zu {size:,} insgesamt</translation>
    </message>
    <message>
      <source>value of {what}</source>
      <translation>Wert von {what}</translation>
    </message>
    <message>
      <source>verdicts ({count:,})</source>
      <translation>Urteile ({count:,})</translation>
    </message>
    <message>
      <source>weighted</source>
      <translation>gewichtet</translation>
    </message>
    <message>
      <source>with a proposal</source>
      <translation>mit Vorschlag</translation>
    </message>
    <message>
      <source>with none</source>
      <translation>ohne Vorschlag</translation>
    </message>
    <message>
      <source>within {distance}</source>
      <translation>im Umkreis von {distance}</translation>
    </message>
    <message>
      <source>within {radius}</source>
      <translation>in {radius}</translation>
    </message>
    <message>
      <source>without</source>
      <translation>ohne</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>falsch</translation>
    </message>
    <message>
      <source>wrong feature</source>
      <translation>falsches Objekt</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>ja</translation>
    </message>
    <message>
      <source>{@among} goes with {@complete}.</source>
      <translation>{@among} gehört zu {@complete}.</translation>
    </message>
    <message>
      <source>{@leave_out} needs newer records. Without any, drop the columns.</source>
      <translation>{@leave_out} braucht neuere Datensätze. Löschen Sie die Spalten andernfalls direkt.</translation>
    </message>
    <message>
      <source>{@missing} is 'tag' or 'unmatched', not '{it}'.</source>
      <translation>{@missing} ist „tag“ oder „unmatched“, nicht „{it}“.</translation>
    </message>
    <message>
      <source>{@record_id} and {@osm_id} both name '{column}'.</source>
      <translation>{@record_id} und {@osm_id} nennen beide „{column}“.</translation>
    </message>
    <message>
      <source>{@within} takes points, from 0.5 to below 50, not {given:g}.</source>
      <translation>{@within} erwartet Punkte, von 0,5 bis unter 50, nicht {given:g}.</translation>
    </message>
    <message>
      <source>{actual} taken for {predicted} ({count:,})</source>
      <translation>{actual} für {predicted} gehalten ({count:,})</translation>
    </message>
    <message>
      <source>{alarms} Check the files and their columns. If they are right, use {@force}.</source>
      <translation>{alarms} Prüfen Sie die Dateien und ihre Spalten. Stimmen sie, verwenden Sie {@force}.</translation>
    </message>
    <message>
      <source>{area:,.0f} ha</source>
      <translation>{area:,.0f} ha</translation>
    </message>
    <message>
      <source>{area:,.0f} m²</source>
      <translation>{area:,.0f} m²</translation>
    </message>
    <message>
      <source>{band} at {span}</source>
      <translation>{band} bei {span}</translation>
    </message>
    <message>
      <source>{cell} cannot be read. A flag goes with 'same', and is one of {flags}.</source>
      <translation>{cell} ist nicht lesbar. Eine Markierung gehört zu 'same' und ist eine von {flags}.</translation>
    </message>
    <message>
      <source>{cell} is a list. Give each item a row.</source>
      <translation>{cell} ist eine Liste. Geben Sie jedem Eintrag eine eigene Zeile.</translation>
    </message>
    <message>
      <source>{cell} is an id that a spreadsheet has rounded. Export the file again with that column as text.</source>
      <translation>{cell} ist eine ID, die eine Tabellenkalkulation gerundet hat. Exportieren Sie die Datei erneut, mit dieser Spalte als Text.</translation>
    </message>
    <message>
      <source>{cell} is longer than the limit of {n:,} characters.</source>
      <translation>{cell} ist länger als die Grenze von {n:,} Zeichen.</translation>
    </message>
    <message>
      <source>{cell} is not a WKT geometry.</source>
      <translation>{cell} ist keine WKT-Geometrie.</translation>
    </message>
    <message>
      <source>{cell} is not a decision such as yes, no or review. Name another column with {@accept}, or {@accept:none} and keep the matches with {@where}.</source>
      <translation>{cell} ist keine Entscheidung wie yes, no oder review. Nennen Sie mit {@accept} eine andere Spalte, oder {@accept:none} und wählen Sie die Zuordnungen mit {@where}.</translation>
    </message>
    <message>
      <source>{cell} is not a finite number.</source>
      <translation>{cell} ist keine endliche Zahl.</translation>
    </message>
    <message>
      <source>{cell} is not a number.</source>
      <translation>{cell} ist keine Zahl.</translation>
    </message>
    <message>
      <source>{cell} is not a pair of coordinates.</source>
      <translation>{cell} ist kein Koordinatenpaar.</translation>
    </message>
    <message>
      <source>{cell} is not a radius in metres.</source>
      <translation>{cell} ist kein Radius in Metern.</translation>
    </message>
    <message>
      <source>{cell} is not a record of this study.</source>
      <translation>{cell} ist kein Datensatz dieser Studie.</translation>
    </message>
    <message>
      <source>{cell} is not a record, but '{padded}' is: a spreadsheet has dropped the leading zeros. Export the file again with that column as text.</source>
      <translation>{cell} ist kein Datensatz, „{padded}“ aber schon: Eine Tabellenkalkulation hat die führenden Nullen entfernt. Exportieren Sie die Datei erneut, mit dieser Spalte als Text.</translation>
    </message>
    <message>
      <source>{cell} is not a verdict. Write same, different, none, complete or unsure.</source>
      <translation>{cell} ist kein Urteil. Schreiben Sie same, different, none, complete oder unsure.</translation>
    </message>
    <message>
      <source>{cell} leaves a feature with no id. Filter such rows out with {@osm_where}, or name another column with {@osm_id}.</source>
      <translation>{cell} lässt ein Objekt ohne ID. Filtern Sie solche Zeilen mit {@osm_where} heraus oder geben Sie mit {@osm_id} eine andere Spalte an.</translation>
    </message>
    <message>
      <source>{cell} leaves a match with no score.</source>
      <translation>{cell} lässt eine Zuordnung ohne Score.</translation>
    </message>
    <message>
      <source>{cell} leaves a record with no id. Fill it in, delete the row, or name another column with {@record_id}.</source>
      <translation>{cell} lässt einen Datensatz ohne ID. Tragen Sie sie ein, löschen Sie die Zeile oder geben Sie mit {@record_id} eine andere Spalte an.</translation>
    </message>
    <message>
      <source>{cell} may have a decimal mark or a thousands separator. Save the file with commas between cells, decimal points and no thousands separators.</source>
      <translation>{cell} kann ein Dezimal- oder ein Tausendertrennzeichen enthalten. Speichern Sie die Datei mit Kommas zwischen den Zellen, mit Dezimalpunkten und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
      <source>{cell} needs a feature in 'osm_id'.</source>
      <translation>{cell} braucht ein Objekt in „osm_id“.</translation>
    </message>
    <message>
      <source>{cell} needs a row of its own, with no 'osm_id'.</source>
      <translation>{cell} braucht eine eigene Zeile ohne 'osm_id'.</translation>
    </message>
    <message>
      <source>{cell} says that the record has no counterpart, but another row gives it one. Write 'different' to reject this feature only.</source>
      <translation>{cell} besagt, dass der Datensatz kein Gegenstück hat, aber eine andere Zeile gibt ihm eines. Schreiben Sie „different“, um nur dieses Objekt abzulehnen.</translation>
    </message>
    <message>
      <source>{column} does not apply</source>
      <translation>{column} trifft nicht zu</translation>
    </message>
    <message>
      <source>{column} is empty</source>
      <translation>{column} ist leer</translation>
    </message>
    <message>
      <source>{count:,.0f} hours</source>
      <translation>{count:,.0f} Stunden</translation>
    </message>
    <message>
      <source>{count:,} OSM features</source>
      <translation>{count:,} OSM-Objekte</translation>
    </message>
    <message>
      <source>{count:,} are sampled. The figures appear with the first labels.</source>
      <translation>{count:,} sind gezogen. Die Kennzahlen erscheinen mit den ersten Bewertungen.</translation>
    </message>
    <message>
      <source>{count:,} broken</source>
      <translation>{count:,} schlechter</translation>
    </message>
    <message>
      <source>{count:,} changed</source>
      <translation>{count:,} geänd.</translation>
    </message>
    <message>
      <source>{count:,} counted records unsure or awaiting a judgement; {questions} in the queue</source>
      <translation>{count:,} gezählte Datensätze unsicher oder noch ohne Urteil; {questions} in der Warteschlange</translation>
    </message>
    <message>
      <source>{count:,} deleted</source>
      <translation>gelöscht: {count:,}</translation>
    </message>
    <message>
      <source>{count:,} fixed</source>
      <translation>{count:,} besser</translation>
    </message>
    <message>
      <source>{count:,} found by name</source>
      <translation>{count:,} nach Name gefunden</translation>
    </message>
    <message>
      <source>{count:,} from {origin}</source>
      <translation>{count:,} aus {origin}</translation>
    </message>
    <message>
      <source>{count:,} further rows pass the threshold unscored.</source>
      <translation>{count:,} weitere Zeilen erreichen die Schwelle, ohne ausgewertet zu werden.</translation>
    </message>
    <message>
      <source>{count:,} in other layers ({option})</source>
      <translation>in anderen Layern ({option}): {count:,}</translation>
    </message>
    <message>
      <source>{count:,} joined</source>
      <translation>{count:,} verknüpft</translation>
    </message>
    <message>
      <source>{count:,} labelled</source>
      <translation>{count:,} bewertet</translation>
    </message>
    <message>
      <source>{count:,} labelled records</source>
      <translation>{count:,} bewertete Datensätze</translation>
    </message>
    <message>
      <source>{count:,} labelled records are unresolved. They are not counted as errors here, and the intervals allow for any answer.</source>
      <translation>{count:,} bewertete Datensätze sind ungeklärt. Sie zählen hier nicht als Fehler, und die Intervalle lassen jede Antwort zu.</translation>
    </message>
    <message>
      <source>{count:,} labelled records do not count yet.</source>
      <translation>{count:,} bewertete Datensätze zählen noch nicht.</translation>
    </message>
    <message>
      <source>{count:,} labelled, standing for about {estimate}</source>
      <translation>{count:,} bewertet, stellvertretend für etwa {estimate}</translation>
    </message>
    <message>
      <source>{count:,} links to OSM</source>
      <translation>{count:,} Verknüpfungen zu OSM</translation>
    </message>
    <message>
      <source>{count:,} more</source>
      <translation>{count:,} weitere</translation>
    </message>
    <message>
      <source>{count:,} not about a record</source>
      <translation>{count:,} ohne Bezug zu einem Datensatz</translation>
    </message>
    <message>
      <source>{count:,} not accepted</source>
      <translation>{count:,} nicht angenommen</translation>
    </message>
    <message>
      <source>{count:,} of the records; rule version {version}; seed {seed}</source>
      <translation>{count:,} der Datensätze; Regelversion {version}; Zufallssaat {seed}</translation>
    </message>
    <message>
      <source>{count:,} of them replace earlier answers, which stay in the log.</source>
      <translation>{count:,} davon ersetzen frühere Antworten, die im Protokoll bleiben.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,}</source>
      <translation>{count:,} von {total:,}</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} OSM features are not in the new extract.</source>
      <translation>{count:,} von {total:,} OSM-Objekten sind nicht im neuen Auszug.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} labelled records</source>
      <translation>{count:,} von {total:,} bewerteten Datensätzen</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} labelled records would be asked again.</source>
      <translation>{count:,} von {total:,} bewerteten Datensätzen würden erneut abgefragt.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} labelled.</source>
      <translation>{count:,} von {total:,} bewertet.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} records are not in the new register.</source>
      <translation>{count:,} von {total:,} Datensätzen sind nicht im neuen Register.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} records are outside all regions.</source>
      <translation>{count:,} von {total:,} Datensätzen liegen außerhalb aller Regionen.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} records get a proposal.</source>
      <translation>{count:,} von {total:,} Datensätzen erhalten einen Vorschlag.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} records in the new register are not in the study.</source>
      <translation>{count:,} von {total:,} Datensätzen des neuen Registers sind nicht in der Studie.</translation>
    </message>
    <message>
      <source>{count:,} open</source>
      <translation>{count:,} offen</translation>
    </message>
    <message>
      <source>{count:,} proposals</source>
      <translation>{count:,} Vorschläge</translation>
    </message>
    <message>
      <source>{count:,} proposals share their feature with another record.</source>
      <translation>{count:,} Vorschläge teilen ihr Objekt mit einem anderen Datensatz.</translation>
    </message>
    <message>
      <source>{count:,} questions</source>
      <translation>{count:,} Fragen</translation>
    </message>
    <message>
      <source>{count:,} rare values of {name} are grouped as '{other}'.</source>
      <translation>{count:,} seltene Werte von {name} sind als „{other}“ zusammengefasst.</translation>
    </message>
    <message>
      <source>{count:,} read, e.g. {example}</source>
      <translation>{count:,} gelesen, z. B. {example}</translation>
    </message>
    <message>
      <source>{count:,} records</source>
      <translation>{count:,} Datensätze</translation>
    </message>
    <message>
      <source>{count:,} records have labels, which count once a sample reaches them.</source>
      <translation>{count:,} Datensätze haben Bewertungen, die zählen, sobald eine Stichprobe sie erreicht.</translation>
    </message>
    <message>
      <source>{count:,} records labelled, but not yet reached by a draw</source>
      <translation>{count:,} Datensätze bewertet, aber noch von keiner Ziehung erreicht</translation>
    </message>
    <message>
      <source>{count:,} records, {method}, {time}</source>
      <translation>{count:,} Datensätze, {method}, {time}</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} Zeilen</translation>
    </message>
    <message>
      <source>{count:,} rows read</source>
      <translation>{count:,} Zeilen gelesen</translation>
    </message>
    <message>
      <source>{count:,} rows. Click a cell or a class to select its features.</source>
      <translation>{count:,} Zeilen. Ein Klick auf eine Zelle oder Klasse wählt ihre Objekte.</translation>
    </message>
    <message>
      <source>{count:,} strata</source>
      <translation>{count:,} Schichten</translation>
    </message>
    <message>
      <source>{count:,} to label: about {time}.</source>
      <translation>{count:,} zu bewerten: etwa {time}.</translation>
    </message>
    <message>
      <source>{count:,} verdicts</source>
      <translation>{count:,} Urteile</translation>
    </message>
    <message>
      <source>{count:,} were known</source>
      <translation>{count:,} waren bekannt</translation>
    </message>
    <message>
      <source>{count:,} with no match</source>
      <translation>{count:,} ohne Zuordnung</translation>
    </message>
    <message>
      <source>{count:,} with no tags</source>
      <translation>ohne Tags: {count:,}</translation>
    </message>
    <message>
      <source>{count:,} within {distance}</source>
      <translation>{count:,} in {distance}</translation>
    </message>
    <message>
      <source>{count:,}, by {names}</source>
      <translation>{count:,}, nach {names}</translation>
    </message>
    <message>
      <source>{count:.1f} hours</source>
      <translation>{count:.1f} Stunden</translation>
    </message>
    <message>
      <source>{count} OSM feature</source>
      <translation>{count} OSM-Objekt</translation>
    </message>
    <message>
      <source>{count} counted record unsure or awaiting a judgement; {questions} in the queue</source>
      <translation>{count} gezählter Datensatz unsicher oder noch ohne Urteil; {questions} in der Warteschlange</translation>
    </message>
    <message>
      <source>{count} further row passes the threshold unscored.</source>
      <translation>{count} weitere Zeile erreicht die Schwelle, ohne ausgewertet zu werden.</translation>
    </message>
    <message>
      <source>{count} hidden</source>
      <translation>{count} verborgen</translation>
    </message>
    <message>
      <source>{count} labelled record</source>
      <translation>{count} bewerteter Datensatz</translation>
    </message>
    <message>
      <source>{count} labelled record does not count yet.</source>
      <translation>{count} bewerteter Datensatz zählt noch nicht.</translation>
    </message>
    <message>
      <source>{count} labelled record is unresolved. It is not counted as an error here, and the intervals allow for any answer.</source>
      <translation>{count} bewerteter Datensatz ist ungeklärt. Er zählt hier nicht als Fehler, und die Intervalle lassen jede Antwort zu.</translation>
    </message>
    <message>
      <source>{count} link to OSM</source>
      <translation>{count} Verknüpfung zu OSM</translation>
    </message>
    <message>
      <source>{count} min</source>
      <translation>{count} min</translation>
    </message>
    <message>
      <source>{count} of them replaces an earlier answer, which stays in the log.</source>
      <translation>{count} davon ersetzt eine frühere Antwort, die im Protokoll bleibt.</translation>
    </message>
    <message>
      <source>{count} of {total:,} records is outside all regions.</source>
      <translation>{count} von {total:,} Datensätzen liegt außerhalb aller Regionen.</translation>
    </message>
    <message>
      <source>{count} proposal</source>
      <translation>{count} Vorschlag</translation>
    </message>
    <message>
      <source>{count} question</source>
      <translation>{count} Frage</translation>
    </message>
    <message>
      <source>{count} rare value of {name} is grouped as '{other}'.</source>
      <translation>{count} seltener Wert von {name} ist unter „{other}“ eingeordnet.</translation>
    </message>
    <message>
      <source>{count} record</source>
      <translation>{count} Datensatz</translation>
    </message>
    <message>
      <source>{count} record labelled, but not yet reached by a draw</source>
      <translation>{count} Datensatz bewertet, aber noch von keiner Ziehung erreicht</translation>
    </message>
    <message>
      <source>{count} row</source>
      <translation>{count} Zeile</translation>
    </message>
    <message>
      <source>{count} row read</source>
      <translation>{count} Zeile gelesen</translation>
    </message>
    <message>
      <source>{count} strata</source>
      <translation>{count} Schichten</translation>
    </message>
    <message>
      <source>{count} stratum</source>
      <translation>{count} Schicht</translation>
    </message>
    <message>
      <source>{count} verdict</source>
      <translation>{count} Urteil</translation>
    </message>
    <message>
      <source>{count} was known</source>
      <translation>{count} war bekannt</translation>
    </message>
    <message>
      <source>{count}M</source>
      <translation>{count}M</translation>
    </message>
    <message>
      <source>{count}k</source>
      <translation>{count}k</translation>
    </message>
    <message>
      <source>{drop:g} points</source>
      <translation>{drop:g} Punkte</translation>
    </message>
    <message>
      <source>{drop:g} points ({recall:g} for recall)</source>
      <translation>{drop:g} Punkte ({recall:g} beim Recall)</translation>
    </message>
    <message>
      <source>{estimate}; {count:,} in the labelled sample</source>
      <translation>{estimate}; {count:,} in der bewerteten Stichprobe</translation>
    </message>
    <message>
      <source>{figures} at each threshold. Bands are {level} intervals.</source>
      <translation>{figures} bei jeder Schwelle. Die Bänder sind {level}-Intervalle.</translation>
    </message>
    <message>
      <source>{figures} by link</source>
      <translation>{figures} nach Verknüpfungen</translation>
    </message>
    <message>
      <source>{figures} from only {count} label</source>
      <translation>{figures} aus nur {count} Bewertung</translation>
    </message>
    <message>
      <source>{figures} from only {count} labels</source>
      <translation>{figures} aus nur {count} Bewertungen</translation>
    </message>
    <message>
      <source>{figure}, lower bound</source>
      <translation>{figure}, untere Grenze</translation>
    </message>
    <message>
      <source>{figure}, upper bound</source>
      <translation>{figure}, obere Grenze</translation>
    </message>
    <message>
      <source>{figure}: {here}, against {rest} elsewhere.</source>
      <translation>{figure}: {here}, sonst {rest}.</translation>
    </message>
    <message>
      <source>{file} (layer {layer})</source>
      <translation>{file} (Layer {layer})</translation>
    </message>
    <message>
      <source>{file} cannot be opened. Check that it is still there and that you may use it.</source>
      <translation>{file} kann nicht geöffnet werden. Prüfen Sie, ob die Datei noch da ist und Sie sie verwenden dürfen.</translation>
    </message>
    <message>
      <source>{file} cannot be read as a raster: {reason}</source>
      <translation>{file} kann nicht als Raster gelesen werden: {reason}</translation>
    </message>
    <message>
      <source>{file} cannot be read as {tried}. Name its encoding with {@encoding}, such as cp1251, or save it as CSV UTF-8.</source>
      <translation>{file} lässt sich nicht als {tried} lesen. Geben Sie die Kodierung mit {@encoding} an, etwa cp1251, oder speichern Sie die Datei als CSV UTF-8.</translation>
    </message>
    <message>
      <source>{file} cannot be read or written. Check that its disk is there and has room for it.</source>
      <translation>{file} kann nicht gelesen oder geschrieben werden. Prüfen Sie, ob der Datenträger vorhanden ist und genug Platz hat.</translation>
    </message>
    <message>
      <source>{file} cannot be read: it is cut short or damaged. Fetch it again.</source>
      <translation>{file} kann nicht gelesen werden: Die Datei ist abgeschnitten oder beschädigt. Beschaffen Sie sie erneut.</translation>
    </message>
    <message>
      <source>{file} cannot be read: {reason}</source>
      <translation>{file} kann nicht gelesen werden: {reason}</translation>
    </message>
    <message>
      <source>{file} cannot be used: {reason}.</source>
      <translation>{file} kann nicht verwendet werden: {reason}.</translation>
    </message>
    <message>
      <source>{file} cannot be written because the disk is full. Free some space, then try again.</source>
      <translation>{file} kann nicht geschrieben werden, weil der Datenträger voll ist. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>{file} has a different run '{name}', which was left out. The labels given for it are merged.</source>
      <translation>{file} hat einen anderen Lauf „{name}“, der ausgelassen wurde. Die Bewertungen dazu sind zusammengeführt.</translation>
    </message>
    <message>
      <source>{file} has curved geometries. Convert them to straight segments.</source>
      <translation>{file} hat gekrümmte Geometrien. Wandeln Sie sie in gerade Segmente um.</translation>
    </message>
    <message>
      <source>{file} has no band {band}; it has {count}.</source>
      <translation>{file} hat keinen Kanal {band}; die Anzahl der Kanäle ist {count}.</translation>
    </message>
    <message>
      <source>{file} has no column '{column}'. If another takes its place, name it with {option}.</source>
      <translation>{file} hat keine Spalte '{column}'. Wenn eine andere an ihre Stelle tritt, nennen Sie sie mit {option}.</translation>
    </message>
    <message>
      <source>{file} has no column '{name}' ({option}). {choices}</source>
      <translation>{file} hat keine Spalte „{name}“ ({option}). {choices}</translation>
    </message>
    <message>
      <source>{file} has no column or tag '{it}' ({option}). {choices}</source>
      <translation>{file} hat weder eine Spalte noch einen Tag „{it}“ ({option}). {choices}</translation>
    </message>
    <message>
      <source>{file} has no geometry, and no columns such as lon and lat, x and y, or WKT. {advice}</source>
      <translation>{file} hat keine Geometrie und keine Spalten wie lon und lat, x und y oder WKT. {advice}</translation>
    </message>
    <message>
      <source>{file} has no header. Add a first row that names the columns.</source>
      <translation>{file} hat keine Kopfzeile. Fügen Sie eine erste Zeile mit den Spaltennamen ein.</translation>
    </message>
    <message>
      <source>{file} has no layer '{name}' ({@layer}). It has {all}.</source>
      <translation>{file} hat keinen Layer „{name}“ ({@layer}). Vorhanden: {all}.</translation>
    </message>
    <message>
      <source>{file} has no layers.</source>
      <translation>{file} hat keine Layer.</translation>
    </message>
    <message>
      <source>{file} has no obvious column of OSM ids. Name it with {@osm_id}, or leave the layer out with {@osm_layer}. {choices}</source>
      <translation>{file} hat keine erkennbare Spalte mit OSM-IDs. Geben Sie sie mit {@osm_id} an oder lassen Sie den Layer mit {@osm_layer} aus. {choices}</translation>
    </message>
    <message>
      <source>{file} has no obvious column of OSM ids. Name it with {@osm_id}. {choices}</source>
      <translation>{file} hat keine erkennbare Spalte mit OSM-IDs. Geben Sie sie mit {@osm_id} an. {choices}</translation>
    </message>
    <message>
      <source>{file} has no obvious column of record ids. Name it with {@record_id}, or give row_number there to use the row number. {risk} {choices}</source>
      <translation>{file} hat keine eindeutig erkennbare ID-Spalte. Geben Sie sie mit {@record_id} an, oder dort row_number für die Zeilennummer. {risk} {choices}</translation>
    </message>
    <message>
      <source>{file} has no obvious column of this study's record ids. Name it with {@record_id} (or {@ref_tag}, for a tag in OSM data). {choices}</source>
      <translation>{file} hat keine erkennbare Spalte mit den Datensatz-IDs dieser Studie. Geben Sie sie mit {@record_id} an (oder mit {@ref_tag}, für einen Tag in OSM-Daten). {choices}</translation>
    </message>
    <message>
      <source>{file} has no obvious columns of record ids and OSM ids. Name them with {@truth_record_id} and {@truth_osm_id}. {choices}</source>
      <translation>{file} hat keine eindeutigen Spalten mit Datensatz-IDs und OSM-IDs. Nennen Sie sie mit {@truth_record_id} und {@truth_osm_id}. {choices}</translation>
    </message>
    <message>
      <source>{file} has seed {seed}, not {own_seed}, so its sample was left out. Its labels count once this study's sample reaches them.</source>
      <translation>{file} hat die Zufallssaat {seed} statt {own_seed}, daher wurde die Stichprobe daraus ausgelassen. Die Bewertungen zählen, sobald die Stichprobe dieser Studie sie erreicht.</translation>
    </message>
    <message>
      <source>{file} has several columns that may be the matcher's decision: {columns}. Name one with {@accept}.</source>
      <translation>{file} hat mehrere Spalten, die die Entscheidung des Matchers sein können: {columns}. Nennen Sie eine mit {@accept}.</translation>
    </message>
    <message>
      <source>{file} has several columns that may be the score: {columns}. Name one with {@score}.</source>
      <translation>{file} hat mehrere Spalten, die der Score sein können: {columns}. Geben Sie mit {@score} eine an.</translation>
    </message>
    <message>
      <source>{file} has several layers: {layers}. Name one with {@layer}, several with commas between them, or all with '*'.</source>
      <translation>{file} hat mehrere Layer: {layers}. Geben Sie mit {@layer} einen an, mehrere durch Kommas getrennt oder alle mit „*“.</translation>
    </message>
    <message>
      <source>{file} has two columns called '{column}', with different values. Rename or remove one.</source>
      <translation>{file} hat zwei Spalten namens „{column}“ mit verschiedenen Werten. Benennen Sie eine um oder entfernen Sie sie.</translation>
    </message>
    <message>
      <source>{file} has {count:,} records with no location, kept in the study: {examples}.</source>
      <translation>{file} hat {count:,} Datensätze ohne Position, die in der Studie bleiben: {examples}.</translation>
    </message>
    <message>
      <source>{file} has {count:,} rows with a broken geometry, and so no location, from {line} on.</source>
      <translation>{file} hat {count:,} Zeilen mit defekter Geometrie und daher ohne Position, ab {line}.</translation>
    </message>
    <message>
      <source>{file} has {count} record with no location, kept in the study: {examples}.</source>
      <translation>{file} hat {count} Datensatz ohne Position, der in der Studie bleibt: {examples}.</translation>
    </message>
    <message>
      <source>{file} has {count} row with a broken geometry, and so no location: {line}.</source>
      <translation>{file} hat {count} Zeile mit defekter Geometrie und daher ohne Position: {line}.</translation>
    </message>
    <message>
      <source>{file} holds no {rows}.</source>
      <translation>{file} enthält keine {rows}.</translation>
    </message>
    <message>
      <source>{file} holds {count:,} open records for {name}.</source>
      <translation>{file} enthält {count:,} offene Datensätze für {name}.</translation>
    </message>
    <message>
      <source>{file} holds {count} open record for {name}.</source>
      <translation>{file} enthält {count} offenen Datensatz für {name}.</translation>
    </message>
    <message>
      <source>{file} is an OSM Conflator preview, and says nothing of {missing:,} of the {total:,} records ({examples}). A preview leaves out matches that change no tag, so these are not known to be unmatched. Choose one:
  - complete it from the OSM data: {@missing} tag {@ref_tag} {key}
  - bring the file that the Conflator writes with --list, in place of the preview
  - limit the study to the area covered: init with {@covered_by} PREVIEW
  - declare them unmatched: {@missing} unmatched</source>
      <translation>{file} ist eine Vorschau des OSM Conflators und sagt nichts über {missing:,} der {total:,} Datensätze ({examples}). Eine Vorschau lässt Zuordnungen aus, die keinen Tag ändern; es steht also nicht fest, dass diese ohne Zuordnung sind. Wählen Sie eines:
  - aus den OSM-Daten ergänzen: {@missing} tag {@ref_tag} {key}
  - statt der Vorschau die Datei angeben, die der Conflator mit --list schreibt
  - die Studie auf das abgedeckte Gebiet beschränken: init mit {@covered_by} PREVIEW
  - sie als nicht zugeordnet erklären: {@missing} unmatched</translation>
    </message>
    <message>
      <source>{file} is damaged or was not copied whole.</source>
      <translation>{file} ist beschädigt oder wurde nicht vollständig kopiert.</translation>
    </message>
    <message>
      <source>{file} is damaged: '{key}' is unreadable.</source>
      <translation>{file} ist beschädigt: „{key}“ ist unlesbar.</translation>
    </message>
    <message>
      <source>{file} is damaged: parts of the study are missing.</source>
      <translation>{file} ist beschädigt: Teile der Studie fehlen.</translation>
    </message>
    <message>
      <source>{file} is empty.</source>
      <translation>{file} ist leer.</translation>
    </message>
    <message>
      <source>{file} is in degrees, so {@crs} was not applied to it.</source>
      <translation>{file} ist in Grad, daher wurde {@crs} nicht darauf angewendet.</translation>
    </message>
    <message>
      <source>{file} is in study format {version}, and this version of Conflation QA reads format {known}. Install a newer Conflation QA to open it.</source>
      <translation>{file} hat das Studienformat {version}, und diese Version von Conflation QA liest Format {known}. Installieren Sie ein neueres Conflation QA, um die Datei zu öffnen.</translation>
    </message>
    <message>
      <source>{file} is incomplete. Fetch it again. The server said: {it}</source>
      <translation>{file} ist unvollständig. Laden Sie die Datei erneut. Der Server meldete: {it}</translation>
    </message>
    <message>
      <source>{file} is locked by another program. End its edits there, then try again.</source>
      <translation>{file} ist von einem anderen Programm gesperrt. Beenden Sie dort die Bearbeitung und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>{file} is not a Conflation QA study.</source>
      <translation>{file} ist keine Studie von Conflation QA.</translation>
    </message>
    <message>
      <source>{file} is not a copy of {study}, and is about other records: only {count:,} of the {compared:,} that were compared are the same here.</source>
      <translation>{file} ist keine Kopie von {study} und handelt von anderen Datensätzen: Nur {count:,} der {compared:,} verglichenen sind hier dieselben.</translation>
    </message>
    <message>
      <source>{file} is not a copy of {study}, and is about other records: only {count} of the {compared:,} that were compared is the same here.</source>
      <translation>{file} ist keine Kopie von {study} und handelt von anderen Datensätzen: Nur {count} der {compared:,} verglichenen ist hier derselbe.</translation>
    </message>
    <message>
      <source>{file} is not an OSM Conflator preview ({@covered_by}).</source>
      <translation>{file} ist keine Vorschau des OSM Conflators ({@covered_by}).</translation>
    </message>
    <message>
      <source>{file} is not in the encoding that it claims. Save it as UTF-8 or, for a shapefile, name its encoding with {@encoding}.</source>
      <translation>{file} hat nicht die angegebene Kodierung. Speichern Sie die Datei als UTF-8 oder geben Sie bei einem Shapefile die Kodierung mit {@encoding} an.</translation>
    </message>
    <message>
      <source>{file} is not sorted, as after 'osmium cat', or it holds history, so objects would be lost. Join extracts with 'osmium merge', give each on its own, or bring OSM XML.</source>
      <translation>{file} ist nicht sortiert, wie nach 'osmium cat', oder enthält die Historie, sodass Objekte verloren gingen. Verbinden Sie Auszüge mit 'osmium merge', geben Sie jeden einzeln an oder verwenden Sie OSM-XML.</translation>
    </message>
    <message>
      <source>{file} is read-only. Make it and its folder writable, or work on a copy.</source>
      <translation>{file} ist schreibgeschützt. Machen Sie die Datei und ihren Ordner beschreibbar oder arbeiten Sie mit einer Kopie.</translation>
    </message>
    <message>
      <source>{file} leaves {count:,} rows for review, which are not counted as matches.</source>
      <translation>{file} lässt {count:,} Zeilen zur Prüfung offen; sie zählen nicht als Zuordnungen.</translation>
    </message>
    <message>
      <source>{file} leaves {count} row for review, which is not counted as a match.</source>
      <translation>{file} lässt {count} Zeile zur Prüfung offen; sie zählt nicht als Zuordnung.</translation>
    </message>
    <message>
      <source>{file} lists clusters, but ids in '{column}' fit both records and OSM features. Add a column 'source' that says 'osm' or 'records' in each row.</source>
      <translation>{file} enthält Cluster, aber IDs in '{column}' passen sowohl zu Datensätzen als auch zu OSM-Objekten. Fügen Sie eine Spalte 'source' hinzu, in der je Zeile 'osm' oder 'records' steht.</translation>
    </message>
    <message>
      <source>{file} may still hold remains of the old records, since another program uses it or the disk is full. Share a copy made by Conflation QA, not the file itself.</source>
      <translation>{file} kann noch Reste der alten Datensätze enthalten, da ein anderes Programm die Datei verwendet oder der Datenträger voll ist. Geben Sie eine von Conflation QA erstellte Kopie weiter, nicht die Datei selbst.</translation>
    </message>
    <message>
      <source>{file} names none of the records ({@covered_by}).</source>
      <translation>{file} nennt keinen der Datensätze ({@covered_by}).</translation>
    </message>
    <message>
      <source>{file} proposes no match at all.</source>
      <translation>{file} schlägt überhaupt keine Zuordnung vor.</translation>
    </message>
    <message>
      <source>{file} says nothing of {count:,} records, taken as unmatched.</source>
      <translation>{file} sagt nichts über {count:,} Datensätze; sie gelten als nicht zugeordnet.</translation>
    </message>
    <message>
      <source>{file} says nothing of {count} record, taken as unmatched.</source>
      <translation>{file} sagt nichts über {count} Datensatz; er gilt als nicht zugeordnet.</translation>
    </message>
    <message>
      <source>{file} was labelled under another rule.</source>
      <translation>{file} wurde nach einer anderen Regel bewertet.</translation>
    </message>
    <message>
      <source>{file} was pointed at newer data than this study. Its labels are merged. Update this study from the same files to use them all.</source>
      <translation>{file} wurde auf neuere Daten umgestellt als diese Studie. Die Bewertungen daraus sind zusammengeführt. Aktualisieren Sie diese Studie aus denselben Dateien, um sie alle zu nutzen.</translation>
    </message>
    <message>
      <source>{file} was read as Windows-1252. If {examples} looks wrong, name its encoding with {@encoding}, such as cp1250.</source>
      <translation>{file} wurde als Windows-1252 gelesen. Falls {examples} falsch aussieht, geben Sie die Kodierung mit {@encoding} an, etwa cp1250.</translation>
    </message>
    <message>
      <source>{file}, line {line}</source>
      <translation>{file}, Zeile {line}</translation>
    </message>
    <message>
      <source>{file}: 'none' beside an OSM id was read as 'searched, and no feature is the counterpart' (rows: {count:,}). To reject only that feature, write 'different'.</source>
      <translation>{file}: „none“ neben einer OSM-ID wurde gelesen als „gesucht, und kein Objekt ist das Gegenstück“ (Zeilen: {count:,}). Um nur dieses Objekt abzulehnen, schreiben Sie „different“.</translation>
    </message>
    <message>
      <source>{file}: a quote (") is not closed where its cell ends. Close it, or write it twice.</source>
      <translation>{file}: Ein Anführungszeichen (") wird am Ende seiner Zelle nicht geschlossen. Schließen oder verdoppeln Sie es.</translation>
    </message>
    <message>
      <source>{file}: a quote (") joins the rows from here to line {end} into one cell. Remove it, or the line breaks if they are meant.</source>
      <translation>{file}: Ein Anführungszeichen (") verbindet die Zeilen von hier bis Zeile {end} zu einer Zelle. Entfernen Sie es, oder die Zeilenumbrüche, falls diese gewollt sind.</translation>
    </message>
    <message>
      <source>{file}: as before, {options}.</source>
      <translation>{file}: wie bisher {options}.</translation>
    </message>
    <message>
      <source>{file}: both '{record}' and '{other_record}' may hold the record ids. Name the columns with {@record_id} and {@osm_id}.</source>
      <translation>{file}: Sowohl „{record}“ als auch „{other_record}“ können die Datensatz-IDs enthalten. Geben Sie die Spalten mit {@record_id} und {@osm_id} an.</translation>
    </message>
    <message>
      <source>{file}: cannot apply the filter {where} ({option}). Put text in single quotes and column names in double quotes. {choices}</source>
      <translation>{file}: Der Filter {where} lässt sich nicht anwenden ({option}). Setzen Sie Text in einfache und Spaltennamen in doppelte Anführungszeichen. {choices}</translation>
    </message>
    <message>
      <source>{file}: column '{column}'</source>
      <translation>{file}: Spalte „{column}“</translation>
    </message>
    <message>
      <source>{file}: column '{column}' is empty. Name the column of record ids with {@record_id}.</source>
      <translation>{file}: Spalte „{column}“ ist leer. Geben Sie mit {@record_id} die Spalte der Datensatz-IDs an.</translation>
    </message>
    <message>
      <source>{file}: column '{name}' mixes coordinate systems.</source>
      <translation>{file}: Spalte „{name}“ mischt Koordinatensysteme.</translation>
    </message>
    <message>
      <source>{file}: coordinates are in {crs}.</source>
      <translation>{file}: Die Koordinaten sind in {crs}.</translation>
    </message>
    <message>
      <source>{file}: for {values} in column '{column}' there is {nothing} in the study. The run has {examples}, and the study {known}. Name the right column with {option} or, if the run covers more than the study does, {@allow_unknown:on}.</source>
      <translation>{file}: Für {values} in Spalte „{column}“ gibt es {nothing} in der Studie. Der Lauf hat {examples}, die Studie {known}. Geben Sie mit {option} die richtige Spalte an oder {@allow_unknown:on}, falls der Lauf mehr abdeckt als die Studie.</translation>
    </message>
    <message>
      <source>{file}: joined {layers}.</source>
      <translation>{file}: {layers} zusammengefügt.</translation>
    </message>
    <message>
      <source>{file}: left out rows above the header, {rows}.</source>
      <translation>{file}: Zeilen über der Kopfzeile ausgelassen, {rows}.</translation>
    </message>
    <message>
      <source>{file}: left out the last rows, {rows}.</source>
      <translation>{file}: Die letzten Zeilen wurden ausgelassen: {rows}.</translation>
    </message>
    <message>
      <source>{file}: left out {count:,} items that are not objects.</source>
      <translation>{file}: {count:,} Einträge ausgelassen, die keine Objekte sind.</translation>
    </message>
    <message>
      <source>{file}: left out {count:,} ways and relations ({examples}). {why}</source>
      <translation>{file}: {count:,} Wege und Relationen ausgelassen ({examples}). {why}</translation>
    </message>
    <message>
      <source>{file}: left out {count} item that is not an object.</source>
      <translation>{file}: {count} Eintrag ausgelassen, der kein Objekt ist.</translation>
    </message>
    <message>
      <source>{file}: left out {count} way or relation ({examples}). {why}</source>
      <translation>{file}: {count} Weg oder Relation ausgelassen ({examples}). {why}</translation>
    </message>
    <message>
      <source>{file}: name columns with both {@x} and {@y}.</source>
      <translation>{file}: Geben Sie sowohl mit {@x} als auch mit {@y} eine Spalte an.</translation>
    </message>
    <message>
      <source>{file}: no datum shift is known for {crs} here, so places may be hundreds of metres off. Give its EPSG code with {@crs}, or reproject the data.</source>
      <translation>{file}: Für {crs} ist hier keine Datumsverschiebung bekannt, Orte können daher um Hunderte Meter abweichen. Geben Sie den EPSG-Code mit {@crs} an oder projizieren Sie die Daten um.</translation>
    </message>
    <message>
      <source>{file}: objects left out: {counts}.</source>
      <translation>{file}: ausgelassene Objekte – {counts}.</translation>
    </message>
    <message>
      <source>{file}: only the rows accepted in '{column}' count.</source>
      <translation>{file}: Nur die in '{column}' angenommenen Zeilen zählen.</translation>
    </message>
    <message>
      <source>{file}: record id from '{record_column}', OSM id from '{osm_column}', {score}.</source>
      <translation>{file}: Datensatz-ID aus „{record_column}“, OSM-ID aus „{osm_column}“, {score}.</translation>
    </message>
    <message>
      <source>{file}: rows kept for features not in the OSM data: {count:,} ({examples}).</source>
      <translation>{file}: Behaltene Zeilen zu Objekten, die nicht in den OSM-Daten sind: {count:,} ({examples}).</translation>
    </message>
    <message>
      <source>{file}: rows left out for an unknown record: {count:,} ({examples}).</source>
      <translation>{file}: Wegen eines unbekannten Datensatzes ausgelassene Zeilen: {count:,} ({examples}).</translation>
    </message>
    <message>
      <source>{file}: rows left out for lack of a geometry: {count:,}.</source>
      <translation>{file}: Mangels Geometrie ausgelassene Zeilen: {count:,}.</translation>
    </message>
    <message>
      <source>{file}: skipped {rows} with no verdict.</source>
      <translation>{file}: {rows} ohne Urteil übersprungen.</translation>
    </message>
    <message>
      <source>{file}: the file ends in the middle of a row. Was it cut short?</source>
      <translation>{file}: Die Datei endet mitten in einer Zeile. Wurde sie abgeschnitten?</translation>
    </message>
    <message>
      <source>{file}: the filter takes {count:,} cells that are no numbers as empty: {examples}.</source>
      <translation>{file}: Der Filter behandelt {count:,} Zellen ohne Zahl als leer: {examples}.</translation>
    </message>
    <message>
      <source>{file}: the filter takes {count} cell that is no number as empty: {examples}.</source>
      <translation>{file}: Der Filter behandelt {count} Zelle ohne Zahl als leer: {examples}.</translation>
    </message>
    <message>
      <source>{file}: the geometry</source>
      <translation>{file}: Die Geometrie</translation>
    </message>
    <message>
      <source>{file}: the ids in '{column}' are not the study's record ids, but they fit the records' column '{other}'. Make the study with that column as the id.</source>
      <translation>{file}: Die IDs in '{column}' sind nicht die Datensatz-IDs der Studie, passen aber zur Spalte '{other}' der Datensätze. Legen Sie die Studie mit dieser Spalte als ID an.</translation>
    </message>
    <message>
      <source>{file}: unknown flags, left out: {count:,} ({examples}).</source>
      <translation>{file}: Unbekannte Markierungen, ausgelassen: {count:,} ({examples}).</translation>
    </message>
    <message>
      <source>{file}: verdicts on features not in the OSM data: {count:,} ({examples}).</source>
      <translation>{file}: Urteile zu Objekten, die nicht in den OSM-Daten sind: {count:,} ({examples}).</translation>
    </message>
    <message>
      <source>{file}: {cells} cells, but the header has {width}. Put quotes round any value that holds {delimiter!r}.</source>
      <translation>{file}: {cells} Zellen, aber die Kopfzeile hat {width}. Setzen Sie jeden Wert mit {delimiter!r} in Anführungszeichen.</translation>
    </message>
    <message>
      <source>{file}: {counts}.</source>
      <translation>{file}: {counts}.</translation>
    </message>
    <message>
      <source>{file}: {crs} is not on Earth ({@crs}).</source>
      <translation>{file}: {crs} liegt nicht auf der Erde ({@crs}).</translation>
    </message>
    <message>
      <source>{file}: {lack} The others are marked as deleted.</source>
      <translation>{file}: {lack} Die übrigen sind als gelöscht markiert.</translation>
    </message>
    <message>
      <source>{file}: {layers} differ in coordinate system.</source>
      <translation>{file}: {layers} haben verschiedene Koordinatensysteme.</translation>
    </message>
    <message>
      <source>{file}: {rows}; {columns}.</source>
      <translation>{file}: {rows}; {columns}.</translation>
    </message>
    <message>
      <source>{folder} already holds {files}. Use an empty folder.</source>
      <translation>{folder} enthält schon {files}. Verwenden Sie einen leeren Ordner.</translation>
    </message>
    <message>
      <source>{gb:g} GB</source>
      <translation>{gb:g} GB</translation>
    </message>
    <message>
      <source>{high} or more</source>
      <translation>{high} oder mehr</translation>
    </message>
    <message>
      <source>{hits:,} of {count:,} labelled, before weighting</source>
      <translation>{hits:,} von {count:,} bewerteten, vor der Gewichtung</translation>
    </message>
    <message>
      <source>{key} has two jobs.</source>
      <translation>{key} ist doppelt belegt.</translation>
    </message>
    <message>
      <source>{kind}: {count:,} in the sample</source>
      <translation>{kind}: {count:,} in der Stichprobe</translation>
    </message>
    <message>
      <source>{kind}: {records}</source>
      <translation>{kind}: {records}</translation>
    </message>
    <message>
      <source>{labelled:,} of {count:,} drawn records count</source>
      <translation>{labelled:,} von {count:,} gezogenen Datensätzen zählen</translation>
    </message>
    <message>
      <source>{labelled:,} of {count} drawn record count</source>
      <translation>{labelled:,} von {count} gezogenen Datensatz zählt</translation>
    </message>
    <message>
      <source>{layer} has no value at any record.</source>
      <translation>{layer} hat bei keinem Datensatz einen Wert.</translation>
    </message>
    <message>
      <source>{layer}: QGIS shows '{column}' as numbers. Took the file's spelling.</source>
      <translation>{layer}: QGIS zeigt '{column}' als Zahlen. Die Schreibweise der Datei wurde übernommen.</translation>
    </message>
    <message>
      <source>{log} belongs to an earlier file of that name. Close it in other programs, or choose another name</source>
      <translation>{log} gehört zu einer früheren Datei dieses Namens. Schließen Sie sie in anderen Programmen, oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
      <source>{low} and over</source>
      <translation>{low} und mehr</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} bis {high}</translation>
    </message>
    <message>
      <source>{mark} is {name}</source>
      <translation>{mark} ist {name}</translation>
    </message>
    <message>
      <source>{metric} changes by {change} points</source>
      <translation>{metric} um {change} Punkte</translation>
    </message>
    <message>
      <source>{metric} is {share}</source>
      <translation>{share} {metric}</translation>
    </message>
    <message>
      <source>{n:,} of {count:,} values</source>
      <translation>{n:,} von {count:,} Werten</translation>
    </message>
    <message>
      <source>{n:,} {rows}</source>
      <translation>{n:,} {rows}</translation>
    </message>
    <message>
      <source>{names} and {count:,} more</source>
      <translation>{names} und {count:,} mehr</translation>
    </message>
    <message>
      <source>{name} (blind)</source>
      <translation>{name} (blind)</translation>
    </message>
    <message>
      <source>{name} ({count:,})</source>
      <translation>{name} ({count:,})</translation>
    </message>
    <message>
      <source>{name} does not say where on Earth it lies. Give it a CRS.</source>
      <translation>{name} gibt nicht an, wo auf der Erde es liegt. Weisen Sie ein KBS zu.</translation>
    </message>
    <message>
      <source>{name} exists, and is never overwritten. Choose another name.</source>
      <translation>{name} existiert und wird nie überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{name} has no polygons.</source>
      <translation>{name} hat keine Polygone.</translation>
    </message>
    <message>
      <source>{name} stands for a feature without a class.</source>
      <translation>{name} steht für ein Objekt ohne Klasse.</translation>
    </message>
    <message>
      <source>{name}, as before</source>
      <translation>{name}, wie bisher</translation>
    </message>
    <message>
      <source>{name}, with {figures}</source>
      <translation>{name}, mit {figures}</translation>
    </message>
    <message>
      <source>{name}, with {figures}, though that is not clearly below the overall figure</source>
      <translation>{name}, mit {figures}, was aber nicht klar unter dem Gesamtwert liegt</translation>
    </message>
    <message>
      <source>{name}: left out {count:,} of {total:,} rows that have no area.</source>
      <translation>{name}: {count:,} von {total:,} Zeilen ausgelassen, die keine Fläche haben.</translation>
    </message>
    <message>
      <source>{name}: left out {count} of {total:,} rows that has no area.</source>
      <translation>{name}: {count} von {total:,} Zeilen ausgelassen, die keine Fläche hat.</translation>
    </message>
    <message>
      <source>{name}: repaired its only polygon.</source>
      <translation>{name}: Das einzige Polygon wurde repariert.</translation>
    </message>
    <message>
      <source>{name}: repaired {broken:,} of {count:,} polygons.</source>
      <translation>{name}: {broken:,} von {count:,} Polygonen repariert.</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} und {other}</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} und {last}</translation>
    </message>
    <message>
      <source>{parameter} cannot be '{value}'.</source>
      <translation>{parameter} kann nicht '{value}' sein.</translation>
    </message>
    <message>
      <source>{parameter} is needed.</source>
      <translation>{parameter} muss angegeben werden.</translation>
    </message>
    <message>
      <source>{path} already exists, and may hold labels. Choose another name.</source>
      <translation>{path} gibt es schon, und die Datei kann Bewertungen enthalten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{path} already exists. Choose another name, or {@overwrite:on}.</source>
      <translation>{path} gibt es schon. Wählen Sie einen anderen Namen, oder {@overwrite:on}.</translation>
    </message>
    <message>
      <source>{path} cannot be written: {reason}.</source>
      <translation>{path} kann nicht geschrieben werden: {reason}.</translation>
    </message>
    <message>
      <source>{path} is a study, and may hold labels. Choose another name.</source>
      <translation>{path} ist eine Studie und kann Bewertungen enthalten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <source>{place}: {problem}</source>
      <translation>{place}: {problem}</translation>
    </message>
    <message>
      <source>{problem} {count:,} rows are like this.</source>
      <translation>{problem} Das betrifft {count:,} Zeilen.</translation>
    </message>
    <message>
      <source>{proposals} name a feature that the run also gives to another record.</source>
      <translation>Ein Objekt, das der Lauf auch einem anderen Datensatz gibt, nennen {proposals}.</translation>
    </message>
    <message>
      <source>{read:,} read, all joined</source>
      <translation>{read:,} gelesen, alle verknüpft</translation>
    </message>
    <message>
      <source>{read:,} read: {joined:,} joined, {rejected:,} not accepted in “{column}”, {unknown:,} naming nothing known</source>
      <translation>{read:,} gelesen: {joined:,} verknüpft, {rejected:,} in „{column}“ nicht angenommen, {unknown:,} ohne bekanntes Ziel</translation>
    </message>
    <message>
      <source>{read:,} read: {joined:,} joined, {unknown:,} naming nothing known</source>
      <translation>{read:,} gelesen: {joined:,} verknüpft, {unknown:,} mit unbekannter ID</translation>
    </message>
    <message>
      <source>{reason} ({count:,})</source>
      <translation>{reason} ({count:,})</translation>
    </message>
    <message>
      <source>{records:,} records, {proposals:,} proposals, {labelled:,} labelled</source>
      <translation>{records:,} Datensätze, {proposals:,} Vorschläge, {labelled:,} bewertet</translation>
    </message>
    <message>
      <source>{records}, of which {shown} are shown</source>
      <translation>{records}, davon werden {shown} gezeigt</translation>
    </message>
    <message>
      <source>{region}: precision {precision}, recall {recall}, from {count:,} labelled records.</source>
      <translation>{region}: Präzision {precision}, Recall {recall}, aus {count:,} bewerteten Datensätzen.</translation>
    </message>
    <message>
      <source>{run} from {origin}</source>
      <translation>{run} aus {origin}</translation>
    </message>
    <message>
      <source>{share:.0%} of the records lie tens of kilometres from any OSM feature. If the extract stops short of them, their counterparts cannot be offered: bring a larger extract, or filter the records with {@where}.</source>
      <translation>{share:.0%} der Datensätze liegen Dutzende Kilometer von jedem OSM-Objekt entfernt. Reicht der Auszug nicht bis zu ihnen, können ihre Gegenstücke nicht angeboten werden: Verwenden Sie einen größeren Auszug oder filtern Sie die Datensätze mit {@where}.</translation>
    </message>
    <message>
      <source>{share} of its links are right.</source>
      <translation>{share} seiner Verknüpfungen sind richtig.</translation>
    </message>
    <message>
      <source>{share} of its proposals are right.</source>
      <translation>{share} seiner Vorschläge sind richtig.</translation>
    </message>
    <message>
      <source>{share} of the record covered</source>
      <translation>{share} des Datensatzes abgedeckt</translation>
    </message>
    <message>
      <source>{share} within {radius}</source>
      <translation>{share} in {radius}</translation>
    </message>
    <message>
      <source>{size} across, centred on {centre}</source>
      <translation>{size} breit, Mitte bei {centre}</translation>
    </message>
    <message>
      <source>{size}, {share} shared</source>
      <translation>{size}, {share} gemeinsam</translation>
    </message>
    <message>
      <source>{some} duplicate</source>
      <translation>{some} Duplikat</translation>
    </message>
    <message>
      <source>{some} duplicates</source>
      <translation>{some} Duplikate</translation>
    </message>
    <message>
      <source>{source} matched to OpenStreetMap</source>
      <translation>{source}, abgeglichen mit OpenStreetMap</translation>
    </message>
    <message>
      <source>{source} matched to OpenStreetMap by run {run}</source>
      <translation>{source}, abgeglichen mit OpenStreetMap durch den Lauf {run}</translation>
    </message>
    <message>
      <source>{study}, with seed {seed}</source>
      <translation>{study}, mit Zufallssaat {seed}</translation>
    </message>
    <message>
      <source>{text} is not an OSM id. Write it as node/77 or w77, or paste the feature's address on openstreetmap.org.</source>
      <translation>{text} ist keine OSM-ID. Schreiben Sie sie als node/77 oder w77 oder fügen Sie die Adresse des Objekts auf openstreetmap.org ein.</translation>
    </message>
    <message>
      <source>{time} UTC, by Conflation QA {version}</source>
      <translation>{time} UTC, von Conflation QA {version}</translation>
    </message>
    <message>
      <source>{time} left</source>
      <translation>noch {time}</translation>
    </message>
    <message>
      <source>{values}, from {source}</source>
      <translation>{values}, aus {source}</translation>
    </message>
    <message>
      <source>{value} in column '{column}'</source>
      <translation>{value} in Spalte „{column}“</translation>
    </message>
    <message>
      <source>{version}, in force: {verdicts}.</source>
      <translation>{version}, in Kraft: {verdicts}.</translation>
    </message>
    <message>
      <source>{version}: {verdicts}.</source>
      <translation>{version}: {verdicts}.</translation>
    </message>
    <message>
      <source>{what} holds more than {most}, which is the limit.</source>
      <translation>{what} enthält mehr als {most}; das ist die Grenze.</translation>
    </message>
    <message>
      <source>{what} per km²</source>
      <translation>{what} je km²</translation>
    </message>
    <message>
      <source>{where} {metric} is {share}, yet {hits:,} of {labelled:,} is {raw}.</source>
      <translation>{where} liegt der Wert für {metric} bei {share}, doch {hits:,} von {labelled:,} sind {raw}.</translation>
    </message>
    <message>
      <source>{which} is proposed if it scores at least {score}</source>
      <translation>{which} wird vorgeschlagen, wenn sein Score mindestens {score} beträgt</translation>
    </message>
    <message>
      <source>{which} is proposed if it scores at most {score}</source>
      <translation>{which} wird vorgeschlagen, wenn sein Score höchstens {score} beträgt</translation>
    </message>
    <message>
      <source>{which} is proposed, with no threshold</source>
      <translation>{which} wird vorgeschlagen, ohne Schwelle</translation>
    </message>
    <message>
      <source>{x:.10g}, {y:.10g} cannot be in degrees. {fix}</source>
      <translation>{x:.10g}; {y:.10g} können keine Gradangaben sein. {fix}</translation>
    </message>
    <message>
      <source>{x:.10g}, {y:.10g} is outside its coordinate system ({@crs}).</source>
      <translation>{x:.10g}; {y:.10g} liegt außerhalb des Koordinatensystems ({@crs}).</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>„{name}“</translation>
    </message>
    <message>
      <source>⚠ marks rows with few labels, or with answers still to settle.</source>
      <translation>⚠ steht für wenige Bewertungen oder ungeklärte Antworten.</translation>
    </message>
  </context>
</TS>
