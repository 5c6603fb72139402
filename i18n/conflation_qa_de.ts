<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>AnsweredPanel</name>
    <message>
      <source>Answer</source>
      <translation>Antwort</translation>
    </message>
    <message>
      <source>Only unsure and disputed</source>
      <translation>Nur unsichere und strittige</translation>
    </message>
    <message>
      <source>Record (click to revisit)</source>
      <translation>Datensatz (Klick öffnet ihn)</translation>
    </message>
  </context>
  <context>
    <name>CandidateList</name>
    <message>
      <source>No location: find it by name</source>
      <translation>Keine Position: nach Name suchen</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Suche…</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>geändert</translation>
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
      <source>proposal</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>same</source>
      <translation>gleich</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>unsicher</translation>
    </message>
    <message>
      <source>{0} found by name</source>
      <translation>{0} nach Name gefunden</translation>
    </message>
    <message>
      <source>{0} within {1}</source>
      <translation>{0} in {1}</translation>
    </message>
  </context>
  <context>
    <name>ClassesDialog</name>
    <message>
      <source>Attribute</source>
      <translation>Attribut</translation>
    </message>
    <message>
      <source>Class from</source>
      <translation>Klasse aus</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Spalte</translation>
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
      <source>Keep apart</source>
      <translation>Getrennt halten</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>Name:</translation>
    </message>
    <message>
      <source>Polygons</source>
      <translation>Polygone</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>The polygon that a record lies in</source>
      <translation>Polygon, in dem ein Datensatz liegt</translation>
    </message>
    <message>
      <source>The records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>The records have no other columns.</source>
      <translation>Die Datensätze haben keine weiteren Spalten.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
  </context>
  <context>
    <name>ColumnsDialog</name>
    <message>
      <source>Actual</source>
      <translation>Tatsächlich</translation>
    </message>
    <message>
      <source>Choose a layer, its column of true classes, and the one to check.</source>
      <translation>Wählen Sie einen Layer, seine Spalte der wahren Klassen und die zu prüfende.</translation>
    </message>
    <message>
      <source>Confusion matrix of two columns</source>
      <translation>Konfusionsmatrix zweier Spalten</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>Zählen…</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>Layer</translation>
    </message>
    <message>
      <source>Open the attribute table</source>
      <translation>Attributtabelle öffnen</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>Vorhergesagt</translation>
    </message>
    <message>
      <source>Selected in the layer: {0}</source>
      <translation>Im Layer gewählt: {0}</translation>
    </message>
    <message>
      <source>{0} rows. Click a cell or a class to select its features.</source>
      <translation>{0} Zeilen. Ein Klick auf eine Zelle oder Klasse wählt ihre Objekte.</translation>
    </message>
  </context>
  <context>
    <name>CompareView</name>
    <message>
      <source> points</source>
      <translation> Pkt.</translation>
    </message>
    <message>
      <source>All records</source>
      <translation>Alle Datensätze</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>Referenz</translation>
    </message>
    <message>
      <source>Broken since {0}</source>
      <translation>Schlechter seit {0}</translation>
    </message>
    <message>
      <source>Changes by stratum</source>
      <translation>Änderungen nach Schicht</translation>
    </message>
    <message>
      <source>Comparing needs a second run. Add one under Set up: it is scored from the labels that you have, and only its new proposals are left to judge.</source>
      <translation>Zum Vergleichen fehlt ein zweiter Lauf. Fügen Sie unter Einrichten einen hinzu: Er wird mit Ihren Bewertungen ausgewertet, und nur seine neuen Vorschläge sind noch zu beurteilen.</translation>
    </message>
    <message>
      <source>Drawing the next round</source>
      <translation>Nächste Runde wird gezogen</translation>
    </message>
    <message>
      <source>Fixed or broken: {0}</source>
      <translation>Besser oder schlechter: {0}</translation>
    </message>
    <message>
      <source>Fixed since {0}</source>
      <translation>Besser seit {0}</translation>
    </message>
    <message>
      <source>Label the next round</source>
      <translation>Nächste Runde bewerten</translation>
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
      <source>Pass. Nothing fell by more than the tolerance, in any stratum.</source>
      <translation>Bestanden. In keiner Schicht fiel etwas um mehr als die Toleranz.</translation>
    </message>
    <message>
      <source>Pass. The two runs propose the same for every record.</source>
      <translation>Bestanden. Beide Läufe schlagen für jeden Datensatz dasselbe vor.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Regression: {0}.</source>
      <translation>Regression: {0}.</translation>
    </message>
    <message>
      <source>Run minus baseline, in points, with 95% intervals.</source>
      <translation>Lauf minus Referenz, in Punkten, mit 95%-Intervallen.</translation>
    </message>
    <message>
      <source>Sample the changed records where the check is undecided, and label them</source>
      <translation>Aus den geänderten Datensätzen ziehen, wo die Prüfung unentschieden ist, und sie bewerten</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Schicht</translation>
    </message>
    <message>
      <source>The drop that is allowed, in percentage points</source>
      <translation>Der erlaubte Rückgang, in Prozentpunkten</translation>
    </message>
    <message>
      <source>The run to compare with</source>
      <translation>Der Lauf, mit dem verglichen wird</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>Toleranz</translation>
    </message>
    <message>
      <source>Undecided: {0}. The labels cannot rule out a drop yet.</source>
      <translation>Unentschieden: {0}. Die Bewertungen schließen einen Rückgang noch nicht aus.</translation>
    </message>
    <message>
      <source>and {0} more</source>
      <translation>und {0} weitere</translation>
    </message>
    <message>
      <source>lost all its proposals</source>
      <translation>hat alle Vorschläge verloren</translation>
    </message>
    <message>
      <source>{0} broken</source>
      <translation>{0} schlechter</translation>
    </message>
    <message>
      <source>{0} changed</source>
      <translation>{0} geänd.</translation>
    </message>
    <message>
      <source>{0} fixed</source>
      <translation>{0} besser</translation>
    </message>
    <message>
      <source>{0} of {1} strata</source>
      <translation>{0} von {1} Schichten</translation>
    </message>
  </context>
  <context>
    <name>ConflationQA</name>
    <message>
      <source>(none)</source>
      <translation>(keine)</translation>
    </message>
    <message>
      <source>--within goes from 0.5 to below 50.</source>
      <translation>--within reicht von 0,5 bis unter 50.</translation>
    </message>
    <message>
      <source>1. Set up</source>
      <translation>1. Einrichten</translation>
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
      <source>A PDF can be written only while QGIS is running.</source>
      <translation>Ein PDF lässt sich nur schreiben, während QGIS läuft.</translation>
    </message>
    <message>
      <source>A threshold for each stratum too</source>
      <translation>Auch eine Schwelle je Schicht</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Add a baseline run</source>
      <translation>Referenzlauf hinzufügen</translation>
    </message>
    <message>
      <source>Add a run</source>
      <translation>Lauf hinzufügen</translation>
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
      <source>Adds verdicts from a table of record_id, osm_id and verdict (same, different, none or unsure): all of them, or none if a row is bad. Importing a table again adds nothing.</source>
      <translation>Fügt Urteile aus einer Tabelle mit record_id, osm_id und verdict (same, different, none oder unsure) hinzu: alle, oder bei einer fehlerhaften Zeile keines. Ein erneuter Import derselben Tabelle fügt nichts hinzu.</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Übereinstimmung</translation>
    </message>
    <message>
      <source>All labelled records</source>
      <translation>Alle bewerteten Datensätze</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Baseline run</source>
      <translation>Referenzlauf</translation>
    </message>
    <message>
      <source>Basemap</source>
      <translation>Hintergrundkarte</translation>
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
      <source>Cancel</source>
      <translation>Abbrechen</translation>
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
      <source>Check for regressions</source>
      <translation>Auf Regressionen prüfen</translation>
    </message>
    <message>
      <source>Choose either or both. Every label is kept, and only those that the change puts in doubt are asked again. The study now uses {0} and {1}.</source>
      <translation>Wählen Sie eines oder beides. Alle Bewertungen bleiben erhalten; erneut gefragt wird nur, wo die Änderung Zweifel weckt. Die Studie verwendet derzeit {0} und {1}.</translation>
    </message>
    <message>
      <source>Choose newer records, newer OSM data or both.</source>
      <translation>Wählen Sie neuere Datensätze, neuere OSM-Daten oder beides.</translation>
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
      <source>Classes</source>
      <translation>Klassen</translation>
    </message>
    <message>
      <source>Clear marks and finds, or return to the queue</source>
      <translation>Markierungen und Funde löschen oder zur Warteschlange zurück</translation>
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
      <source>Compare the next candidate</source>
      <translation>Nächsten Kandidaten vergleichen</translation>
    </message>
    <message>
      <source>Compare the previous candidate</source>
      <translation>Vorigen Kandidaten vergleichen</translation>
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
      <source>Confidence of the intervals</source>
      <translation>Konfidenzniveau der Intervalle</translation>
    </message>
    <message>
      <source>Conflation QA needs Python libraries that this QGIS lacks: {libraries}.</source>
      <translation>Conflation QA braucht Python-Bibliotheken, die diesem QGIS fehlen: {libraries}.</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>Copy the command</source>
      <translation>Befehl kopieren</translation>
    </message>
    <message>
      <source>Counterpart or proposal: {0}</source>
      <translation>Gegenstück oder Vorschlag: {0}</translation>
    </message>
    <message>
      <source>Counterpart: {0}; proposed: {1}</source>
      <translation>Gegenstück: {0}; vorgeschlagen: {1}</translation>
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
      <source>Density bands</source>
      <translation>Dichtestufen</translation>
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
      <source>Density of the OSM features</source>
      <translation>Dichte der OSM-Objekte</translation>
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
      <source>Draw a sample</source>
      <translation>Stichprobe ziehen</translation>
    </message>
    <message>
      <source>Draws a seeded sample for a run, or tops one up. Every label is kept. Give one of a size for each stratum's sample to reach, a margin, or a time.</source>
      <translation>Zieht für einen Lauf eine reproduzierbare Stichprobe oder stockt eine auf. Alle Bewertungen bleiben erhalten. Geben Sie entweder einen Umfang je Schicht, eine Fehlermarge oder eine Zeit an.</translation>
    </message>
    <message>
      <source>Drop that is allowed</source>
      <translation>Erlaubter Rückgang</translation>
    </message>
    <message>
      <source>Duplicates if the unmatched records were added</source>
      <translation>Duplikate beim Hinzufügen der nicht zugeordneten Datensätze</translation>
    </message>
    <message>
      <source>Each person gets a copy of the study that asks only their share of the queue. Merge the copies into this study whenever you like. A copy holds every column of the records.</source>
      <translation>Jede Person erhält eine Kopie der Studie, die nur ihren Anteil der Warteschlange abfragt. Die Kopien können Sie jederzeit mit dieser Studie zusammenführen. Eine Kopie enthält alle Spalten der Datensätze.</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>End the report's name in .pdf.</source>
      <translation>Der Name des Berichts muss auf .pdf enden.</translation>
    </message>
    <message>
      <source>Errors in the sample</source>
      <translation>Fehler in der Stichprobe</translation>
    </message>
    <message>
      <source>Estimates precision, recall and F1 with intervals. The numbers are for all records; the table has that row first, and then one for each stratum. While labelled records are unsure or await a judgement, the result is provisional.</source>
      <translation>Schätzt Präzision, Recall und F1 mit Intervallen. Die Zahlen gelten für alle Datensätze; die Tabelle enthält zuerst diese Zeile, dann eine je Schicht. Solange bewertete Datensätze unsicher sind oder auf ein Urteil warten, ist das Ergebnis vorläufig.</translation>
    </message>
    <message>
      <source>Estimates what an import would do, how many records have each outcome, why matches are missed, the recall that each candidate radius allows, and which classes are confused.</source>
      <translation>Schätzt, was ein Import bewirken würde, wie viele Datensätze jeden Befund haben, warum Gegenstücke verpasst werden, welchen Recall jeder Suchradius zulässt und welche Klassen verwechselt werden.</translation>
    </message>
    <message>
      <source>Export a table</source>
      <translation>Tabelle exportieren</translation>
    </message>
    <message>
      <source>Export labels</source>
      <translation>Bewertungen exportieren</translation>
    </message>
    <message>
      <source>Exported table</source>
      <translation>Exportierte Tabelle</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>Fail on</source>
      <translation>Fehlschlagen bei</translation>
    </message>
    <message>
      <source>Figure to reach</source>
      <translation>Zu erreichende Kennzahl</translation>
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
      <source>Finds the threshold that safely reaches a precision (for an import) or a recall (for an enrichment). The threshold is empty if none is safe.</source>
      <translation>Findet die Schwelle, die eine Präzision (für einen Import) oder einen Recall (für eine Anreicherung) sicher erreicht. Ist keine sicher, bleibt die Schwelle leer.</translation>
    </message>
    <message>
      <source>First</source>
      <translation>Zuerst</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ordner</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Further files of the same run</source>
      <translation>Weitere Dateien desselben Laufs</translation>
    </message>
    <message>
      <source>Give one of --per-stratum, --within and --hours.</source>
      <translation>Geben Sie genau eines an: --per-stratum, --within oder --hours.</translation>
    </message>
    <message>
      <source>Give one source of density, not {0}.</source>
      <translation>Geben Sie eine Quelle für die Dichte an, nicht {0}.</translation>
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
      <source>How often the blind answers equal the first ones, with 95% intervals. Cohen's kappa is 1 for full agreement and 0 for what chance would give.</source>
      <translation>Wie oft die blinden Antworten den ersten gleichen, mit 95%-Intervallen. Cohens Kappa ist 1 bei voller Übereinstimmung und 0 bei rein zufälliger.</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>Ignore the scores</source>
      <translation>Scores ignorieren</translation>
    </message>
    <message>
      <source>Import labels</source>
      <translation>Bewertungen importieren</translation>
    </message>
    <message>
      <source>Is it the same?</source>
      <translation>Ist es dasselbe?</translation>
    </message>
    <message>
      <source>Is there a counterpart?</source>
      <translation>Gibt es ein Gegenstück?</translation>
    </message>
    <message>
      <source>Its links and outlines</source>
      <translation>Seine Verbindungen und Umrisse</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <source>Keep to the area of these Conflator previews</source>
      <translation>Auf das Gebiet dieser Conflator-Vorschauen beschränken</translation>
    </message>
    <message>
      <source>Label some records again as “{0}”, without seeing the first answers. Where the two differ, the record counts as unsure until it is settled. You can stop and go on later.</source>
      <translation>Bewerten Sie einige Datensätze erneut als „{0}“, ohne die ersten Antworten zu sehen. Weichen beide ab, gilt der Datensatz bis zur Klärung als unsicher. Sie können unterbrechen und später fortfahren.</translation>
    </message>
    <message>
      <source>Labelled proposals</source>
      <translation>Bewertete Vorschläge</translation>
    </message>
    <message>
      <source>Labelled records under {0}</source>
      <translation>Bewertete Datensätze im Lauf {0}</translation>
    </message>
    <message>
      <source>Labeller (your login if empty)</source>
      <translation>Bewertende Person (leer: Ihr Anmeldename)</translation>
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
      <source>Land</source>
      <translation>Land</translation>
    </message>
    <message>
      <source>Large layers of the overview are drawn at 1:{0} and closer.</source>
      <translation>Große Layer der Übersicht werden ab 1:{0} und näher gezeichnet.</translation>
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
      <source>Longitude or easting column</source>
      <translation>Spalte für Länge oder Rechtswert</translation>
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
      <source>Margin for each stratum, in points</source>
      <translation>Fehlermarge je Schicht, in Punkten</translation>
    </message>
    <message>
      <source>Mark a candidate, to pick several</source>
      <translation>Kandidaten markieren, um mehrere zu wählen</translation>
    </message>
    <message>
      <source>Matcher's output</source>
      <translation>Ausgabe des Matchers</translation>
    </message>
    <message>
      <source>Matches the records by name, class and distance: a run for those with no matcher yet, and a mark for any matcher to beat. Its scores go from 0 to 1.</source>
      <translation>Ordnet die Datensätze nach Name, Klasse und Entfernung zu: ein Lauf für alle, die noch keinen Matcher haben, und eine Messlatte für jeden Matcher. Seine Scores reichen von 0 bis 1.</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Weitere Optionen</translation>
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
      <source>Name column</source>
      <translation>Namensspalte</translation>
    </message>
    <message>
      <source>Names,
one a line</source>
      <translation>Namen,
einer je Zeile</translation>
    </message>
    <message>
      <source>Narrow the search</source>
      <translation>Suche eingrenzen</translation>
    </message>
    <message>
      <source>No counterpart in the radius</source>
      <translation>Kein Gegenstück im Radius</translation>
    </message>
    <message>
      <source>No labelled record counts towards this figure.</source>
      <translation>Kein bewerteter Datensatz zählt für diese Kennzahl.</translation>
    </message>
    <message>
      <source>No threshold safely reaches the target.</source>
      <translation>Keine Schwelle erreicht das Ziel sicher.</translation>
    </message>
    <message>
      <source>Not found: {0}</source>
      <translation>Nicht gefunden: {0}</translation>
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
      <source>OSM id</source>
      <translation>OSM-ID</translation>
    </message>
    <message>
      <source>OSM id column</source>
      <translation>Spalte der OSM-ID</translation>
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
      <source>Open questions</source>
      <translation>Offene Fragen</translation>
    </message>
    <message>
      <source>Open the OSGeo4W Shell from the Start menu and run:</source>
      <translation>Öffnen Sie die OSGeo4W Shell im Startmenü und führen Sie aus:</translation>
    </message>
    <message>
      <source>Open the place on openstreetmap.org</source>
      <translation>Ort auf openstreetmap.org öffnen</translation>
    </message>
    <message>
      <source>OpenStreetMap basemap</source>
      <translation>OpenStreetMap-Hintergrundkarte</translation>
    </message>
    <message>
      <source>Outcome: {0}</source>
      <translation>Befund: {0}</translation>
    </message>
    <message>
      <source>Outcomes</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>Parks and woods</source>
      <translation>Parks und Wälder</translation>
    </message>
    <message>
      <source>Passed</source>
      <translation>Bestanden</translation>
    </message>
    <message>
      <source>Place names</source>
      <translation>Ortsnamen</translation>
    </message>
    <message>
      <source>Plan of the sample</source>
      <translation>Plan der Stichprobe</translation>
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
      <source>Precision and recall by threshold</source>
      <translation>Präzision und Recall nach Schwelle</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Proposals of {0}</source>
      <translation>Vorschläge von {0}</translation>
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
      <source>Provisional</source>
      <translation>Vorläufig</translation>
    </message>
    <message>
      <source>Provisional: {0} labelled records are unsure or await a judgement.</source>
      <translation>Vorläufig: {0} bewertete Datensätze sind unsicher oder warten auf ein Urteil.</translation>
    </message>
    <message>
      <source>QGIS cannot read the layer {name}.</source>
      <translation>QGIS kann den Layer {name} nicht lesen.</translation>
    </message>
    <message>
      <source>Qt could not open it</source>
      <translation>Qt konnte die Datei nicht öffnen</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Frage</translation>
    </message>
    <message>
      <source>Raw</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Read again</source>
      <translation>Neu lesen</translation>
    </message>
    <message>
      <source>Reading {name}</source>
      <translation>{name} wird gelesen</translation>
    </message>
    <message>
      <source>Reads a matcher's output into the study. Columns that are left empty are guessed. The threshold is inclusive. The labels that the study has count for the new run too.</source>
      <translation>Liest die Ausgabe eines Matchers in die Studie. Leer gelassene Spalten werden erraten. Die Schwelle gilt einschließlich. Die vorhandenen Bewertungen zählen auch für den neuen Lauf.</translation>
    </message>
    <message>
      <source>Reads the records and the OSM data into a new study, stratified by density and class. Columns that are left empty are guessed. An existing file is never overwritten. A study asked for as a temporary file is kept in the QGIS profile instead, so that its labels outlast QGIS.</source>
      <translation>Liest die Datensätze und die OSM-Daten in eine neue Studie, geschichtet nach Dichte und Klasse. Leer gelassene Spalten werden erraten. Eine vorhandene Datei wird nie überschrieben. Eine als temporäre Datei angeforderte Studie wird stattdessen im QGIS-Profil abgelegt, damit ihre Bewertungen nach dem Beenden von QGIS erhalten bleiben.</translation>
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
      <source>Record</source>
      <translation>Datensatz</translation>
    </message>
    <message>
      <source>Record id column</source>
      <translation>Spalte der Datensatz-ID</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>Records that a Conflator preview omits</source>
      <translation>Datensätze, die eine Conflator-Vorschau auslässt</translation>
    </message>
    <message>
      <source>Records with a counterpart</source>
      <translation>Datensätze mit Gegenstück</translation>
    </message>
    <message>
      <source>Region name column</source>
      <translation>Spalte der Regionsnamen</translation>
    </message>
    <message>
      <source>Regions from a layer</source>
      <translation>Regionen aus einem Layer</translation>
    </message>
    <message>
      <source>Regression in: {0}</source>
      <translation>Regression in: {0}</translation>
    </message>
    <message>
      <source>Replace a run of the same name</source>
      <translation>Gleichnamigen Lauf ersetzen</translation>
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
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Run (the newest if empty)</source>
      <translation>Lauf (leer: der neueste)</translation>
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
      <source>Same</source>
      <translation>Gleich</translation>
    </message>
    <message>
      <source>Sample what changed</source>
      <translation>Stichprobe aus den Änderungen ziehen</translation>
    </message>
    <message>
      <source>Samples the records on which two runs differ, which settles a check with the fewest labels. With no size, it draws the next round in the strata where the check is undecided.</source>
      <translation>Zieht aus den Datensätzen, in denen sich zwei Läufe unterscheiden; das entscheidet eine Prüfung mit den wenigsten Bewertungen. Ohne Umfang wird die nächste Runde in den Schichten gezogen, in denen die Prüfung unentschieden ist.</translation>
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
      <source>Score column</source>
      <translation>Score-Spalte</translation>
    </message>
    <message>
      <source>Score every run</source>
      <translation>Alle Läufe auswerten</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Kennzahlen</translation>
    </message>
    <message>
      <source>Scores: {worst} (worst) to {best}.</source>
      <translation>Scores: {worst} (schlechtester) bis {best}.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Zufallssaat</translation>
    </message>
    <message>
      <source>Settle the point above to go on.</source>
      <translation>Klären Sie den Punkt oben, um fortzufahren.</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <source>Show the rule</source>
      <translation>Regel anzeigen</translation>
    </message>
    <message>
      <source>Size for each stratum</source>
      <translation>Umfang je Schicht</translation>
    </message>
    <message>
      <source>Some or all of the labels are simulated.</source>
      <translation>Einige oder alle Bewertungen sind simuliert.</translation>
    </message>
    <message>
      <source>Split the queue</source>
      <translation>Warteschlange aufteilen</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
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
      <source>Strata that fell, one to a line</source>
      <translation>Verschlechterte Schichten, eine je Zeile</translation>
    </message>
    <message>
      <source>Strata within {points} points: {met} of {count}.</source>
      <translation>Schichten auf {points} Punkte genau: {met} von {count}.</translation>
    </message>
    <message>
      <source>Stratify</source>
      <translation>Schichten bilden</translation>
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
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>Target, from 0 to 1</source>
      <translation>Ziel, von 0 bis 1</translation>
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
      <source>That much change suggests a wrong file or column.</source>
      <translation>So viel Änderung deutet auf eine falsche Datei oder Spalte hin.</translation>
    </message>
    <message>
      <source>The files and their columns are right</source>
      <translation>Die Dateien und ihre Spalten stimmen</translation>
    </message>
    <message>
      <source>The layer {name} has more than {limit} rows.</source>
      <translation>Der Layer {name} hat mehr als {limit} Zeilen.</translation>
    </message>
    <message>
      <source>The other proposals</source>
      <translation>Die übrigen Vorschläge</translation>
    </message>
    <message>
      <source>The preview is not up to date.</source>
      <translation>Die Vorschau ist nicht aktuell.</translation>
    </message>
    <message>
      <source>The run covers more than the study</source>
      <translation>Der Lauf umfasst mehr als die Studie</translation>
    </message>
    <message>
      <source>The study has no run yet.</source>
      <translation>Die Studie hat noch keinen Lauf.</translation>
    </message>
    <message>
      <source>The study's data has changed. Choose the run again.</source>
      <translation>Die Daten der Studie haben sich geändert. Wählen Sie den Lauf erneut.</translation>
    </message>
    <message>
      <source>The threshold must be a number such as {example}, or empty.</source>
      <translation>Die Schwelle muss eine Zahl wie {example} oder leer sein.</translation>
    </message>
    <message>
      <source>The worst score that still counts as a proposal.</source>
      <translation>Der schlechteste Score, der noch als Vorschlag zählt.</translation>
    </message>
    <message>
      <source>Then restart QGIS.</source>
      <translation>Starten Sie danach QGIS neu.</translation>
    </message>
    <message>
      <source>This OSM Conflator preview says nothing of {missing} of the {total} records, which may still be matched. Set --missing to 'tag' to complete it from the OSM data, or to 'unmatched'. Or give the Conflator's --list file instead, or create the study with COVERED_BY.</source>
      <translation>Diese Vorschau von OSM Conflator sagt nichts über {missing} der {total} Datensätze, die dennoch zugeordnet sein können. Setzen Sie --missing auf 'tag', um sie aus den OSM-Daten zu ergänzen, oder auf 'unmatched'. Oder geben Sie stattdessen die --list-Datei des Conflators an, oder legen Sie die Studie mit COVERED_BY an.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Schwelle</translation>
    </message>
    <message>
      <source>Thresholds</source>
      <translation>Schwellen</translation>
    </message>
    <message>
      <source>Undecided in: {0}</source>
      <translation>Unentschieden in: {0}</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>Unsicher</translation>
    </message>
    <message>
      <source>Update the study</source>
      <translation>Studie aktualisieren</translation>
    </message>
    <message>
      <source>Water</source>
      <translation>Gewässer</translation>
    </message>
    <message>
      <source>Where is the layer “{0}” now?</source>
      <translation>Wo ist der Layer „{0}“ jetzt?</translation>
    </message>
    <message>
      <source>Which scores are better</source>
      <translation>Welche Scores besser sind</translation>
    </message>
    <message>
      <source>Whole result as JSON</source>
      <translation>Gesamtes Ergebnis als JSON</translation>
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
      <source>Working out the figures…</source>
      <translation>Kennzahlen werden berechnet…</translation>
    </message>
    <message>
      <source>Write --breaks as numbers, as in: 0.5 20 300</source>
      <translation>Schreiben Sie --breaks als Zahlen, etwa: 0.5 20 300</translation>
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
      <source>Writes the records with their strata, the sample, the labels, a run's outcomes or the open questions. In a map format, a table with locations is a point layer.</source>
      <translation>Schreibt die Datensätze mit ihren Schichten, die Stichprobe, die Bewertungen, die Befunde eines Laufs oder die offenen Fragen. In einem Geodatenformat wird eine Tabelle mit Positionen zum Punktlayer.</translation>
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
      <source>Wrong proposals</source>
      <translation>Falsche Vorschläge</translation>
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
      <source>You can stop: every stratum is within {points} points, or too small for it.</source>
      <translation>Sie können aufhören: Jede Schicht ist auf {points} Punkte genau oder dafür zu klein.</translation>
    </message>
    <message>
      <source>You can stop: every stratum is within {points} points.</source>
      <translation>Sie können aufhören: Jede Schicht ist auf {points} Punkte genau.</translation>
    </message>
    <message>
      <source>Zoom to the pair, the near candidates or the radius</source>
      <translation>Auf das Paar, die nahen Kandidaten oder den Radius zoomen</translation>
    </message>
    <message>
      <source>all records</source>
      <translation>alle Datensätze</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>geändert</translation>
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
      <source>counterpart</source>
      <translation>Gegenstück</translation>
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
      <source>drawn region</source>
      <translation>gezeichneter Region</translation>
    </message>
    <message>
      <source>false match</source>
      <translation>Fehltreffer</translation>
    </message>
    <message>
      <source>focused</source>
      <translation>gezielt</translation>
    </message>
    <message>
      <source>listed</source>
      <translation>gelistet</translation>
    </message>
    <message>
      <source>missed</source>
      <translation>verpasst</translation>
    </message>
    <message>
      <source>n/a</source>
      <translation>k. A.</translation>
    </message>
    <message>
      <source>name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>never a candidate</source>
      <translation>nie Kandidat</translation>
    </message>
    <message>
      <source>no figure</source>
      <translation>keine Kennzahl</translation>
    </message>
    <message>
      <source>none</source>
      <translation>keine</translation>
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
      <source>pass</source>
      <translation>OK</translation>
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
      <source>recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>record</source>
      <translation>Datensatz</translation>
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
      <source>same</source>
      <translation>gleich</translation>
    </message>
    <message>
      <source>several strata</source>
      <translation>mehrere Schichten</translation>
    </message>
    <message>
      <source>simple</source>
      <translation>einfach</translation>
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
      <source>under {0}</source>
      <translation>unter {0}</translation>
    </message>
    <message>
      <source>unlabelled</source>
      <translation>unbewertet</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>unsicher</translation>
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
      <source>within {0}</source>
      <translation>in {0}</translation>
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
      <source>{0} h {1} min</source>
      <translation>{0} h {1} min</translation>
    </message>
    <message>
      <source>{0} is needed.</source>
      <translation>{0} muss angegeben werden.</translation>
    </message>
    <message>
      <source>{0} km</source>
      <translation>{0} km</translation>
    </message>
    <message>
      <source>{0} m</source>
      <translation>{0} m</translation>
    </message>
    <message>
      <source>{0} min</source>
      <translation>{0} min</translation>
    </message>
    <message>
      <source>{0} of {1} labelled records</source>
      <translation>{0} von {1} bewerteten Datensätzen</translation>
    </message>
    <message>
      <source>{0} of {1} labelled records, before weighting</source>
      <translation>{0} von {1} bewerteten Datensätzen, vor der Gewichtung</translation>
    </message>
    <message>
      <source>{0} or more</source>
      <translation>{0} oder mehr</translation>
    </message>
    <message>
      <source>{0} to {1}</source>
      <translation>{0} bis {1}</translation>
    </message>
    <message>
      <source>{0}, lower bound</source>
      <translation>{0}, untere Grenze</translation>
    </message>
    <message>
      <source>{0}, upper bound</source>
      <translation>{0}, obere Grenze</translation>
    </message>
    <message>
      <source>{0}: precision {1}, recall {2}, from {3} labelled records.</source>
      <translation>{0}: Präzision {1}, Recall {2}, aus {3} bewerteten Datensätzen.</translation>
    </message>
    <message>
      <source>{0}M</source>
      <translation>{0}M</translation>
    </message>
    <message>
      <source>{0}k</source>
      <translation>{0}k</translation>
    </message>
    <message>
      <source>{count} hours</source>
      <translation>{count} Stunden</translation>
    </message>
    <message>
      <source>{count} min</source>
      <translation>{count} min</translation>
    </message>
    <message>
      <source>{count} of {total} records get a proposal.</source>
      <translation>{count} von {total} Datensätzen erhalten einen Vorschlag.</translation>
    </message>
    <message>
      <source>{count} read, e.g. {example}</source>
      <translation>{count} gelesen, z. B. {example}</translation>
    </message>
    <message>
      <source>{layer}: QGIS shows '{column}' as numbers. Took the file's spelling.</source>
      <translation>{layer}: QGIS zeigt '{column}' als Zahlen. Die Schreibweise der Datei wurde übernommen.</translation>
    </message>
    <message>
      <source>{parameter} cannot be '{value}'.</source>
      <translation>{parameter} kann nicht '{value}' sein.</translation>
    </message>
  </context>
  <context>
    <name>ConfusionPanel</name>
    <message>
      <source>; {0} open</source>
      <translation>; {0} offen</translation>
    </message>
    <message>
      <source>Accuracy {0}</source>
      <translation>Genauigkeit {0}</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Konfusionsmatrix</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Anzahl</translation>
    </message>
    <message>
      <source>Counts are of labels; percentages are weighted.</source>
      <translation>Anzahlen zählen Bewertungen; Prozente sind gewichtet.</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>Figures by class</source>
      <translation>Kennzahlen nach Klasse</translation>
    </message>
    <message>
      <source>Most confused</source>
      <translation>Meist verwechselt</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Rows: {0}. Columns: {1}.</source>
      <translation>Zeilen: {0}. Spalten: {1}.</translation>
    </message>
    <message>
      <source>TP {0} FP {1} FN {2} TN {3}</source>
      <translation>RP {0} FP {1} FN {2} RN {3}</translation>
    </message>
    <message>
      <source>The largest {0} of {1} classes.</source>
      <translation>Die {0} größten von {1} Klassen.</translation>
    </message>
    <message>
      <source>What the cells count</source>
      <translation>Was die Zellen zählen</translation>
    </message>
    <message>
      <source>labelled</source>
      <translation>bewertet</translation>
    </message>
    <message>
      <source>weighted</source>
      <translation>gewichtet</translation>
    </message>
    <message>
      <source>{0} labelled, standing for about {1} ({2})</source>
      <translation>{0} bewertet, stellvertretend für etwa {1} ({2})</translation>
    </message>
  </context>
  <context>
    <name>DensityDialog</name>
    <message>
      <source> km square</source>
      <translation> km Kantenlänge</translation>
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
      <source>A raster, such as a population grid</source>
      <translation>Raster, etwa ein Bevölkerungsgitter</translation>
    </message>
    <message>
      <source>A square that suits the data</source>
      <translation>Ein zu den Daten passendes Quadrat</translation>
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
      <source>Band</source>
      <translation>Kanal</translation>
    </message>
    <message>
      <source>Band names</source>
      <translation>Namen der Stufen</translation>
    </message>
    <message>
      <source>Breaks</source>
      <translation>Grenzen</translation>
    </message>
    <message>
      <source>Counted in</source>
      <translation>Gezählt in</translation>
    </message>
    <message>
      <source>Density of</source>
      <translation>Dichte aus</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>Layer</translation>
    </message>
    <message>
      <source>The OSM features</source>
      <translation>OSM-Objekte</translation>
    </message>
    <message>
      <source>The records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>The values are counts: divide them by the area</source>
      <translation>Die Werte sind Anzahlen: durch die Fläche teilen</translation>
    </message>
    <message>
      <source>Type the breaks with spaces between and no thousands mark: {0}.</source>
      <translation>Geben Sie die Grenzen mit Leerzeichen dazwischen und ohne Tausenderzeichen ein: {0}.</translation>
    </message>
  </context>
  <context>
    <name>Dock</name>
    <message>
      <source>Label</source>
      <translation>Bewerten</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Stichprobe</translation>
    </message>
    <message>
      <source>Set up</source>
      <translation>Einrichten</translation>
    </message>
  </context>
  <context>
    <name>DrawForm</name>
    <message>
      <source> hours</source>
      <translation> Stunden</translation>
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
      <source>Drawn from all records</source>
      <translation>Aus allen Datensätzen gezogen</translation>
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
      <source>Equal chances, so that plain counts hold</source>
      <translation>Gleiche Chancen, sodass bloßes Zählen genügt</translation>
    </message>
    <message>
      <source>Fewer labels for the same certainty</source>
      <translation>Weniger Bewertungen bei gleicher Sicherheit</translation>
    </message>
    <message>
      <source>Focused</source>
      <translation>Gezielt</translation>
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
      <source>Goal</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>I can label for</source>
      <translation>Zeit zum Bewerten</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>Proposals only, with no searching</source>
      <translation>Nur Vorschläge, ohne Suchen</translation>
    </message>
    <message>
      <source>Simple</source>
      <translation>Einfach</translation>
    </message>
    <message>
      <source>Size of the goal</source>
      <translation>Größe des Ziels</translation>
    </message>
    <message>
      <source>What the sample is for</source>
      <translation>Wozu die Stichprobe dient</translation>
    </message>
  </context>
  <context>
    <name>DrawPanel</name>
    <message>
      <source>Add a run on the Set up tab, and then draw a sample.</source>
      <translation>Fügen Sie unter Einrichten einen Lauf hinzu und ziehen Sie dann eine Stichprobe.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Draw {count}</source>
      <translation>{count} ziehen</translation>
    </message>
    <message>
      <source>Drawing the sample</source>
      <translation>Stichprobe wird gezogen</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Bewerten</translation>
    </message>
    <message>
      <source>Planning…</source>
      <translation>Planung…</translation>
    </message>
    <message>
      <source>Remove a draw that was made by mistake. Labels stay.</source>
      <translation>Eine versehentliche Ziehung entfernen. Bewertungen bleiben.</translation>
    </message>
    <message>
      <source>Remove this draw? Its labels stay in the study, and count again when another draw reaches them.

Never remove a draw because of what its labels show.</source>
      <translation>Diese Ziehung entfernen? Ihre Bewertungen bleiben in der Studie und zählen wieder, wenn eine andere Ziehung sie erreicht.

Entfernen Sie eine Ziehung nie wegen dessen, was ihre Bewertungen zeigen.</translation>
    </message>
    <message>
      <source>Removing the draw</source>
      <translation>Ziehung wird entfernt</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Sample for run</source>
      <translation>Stichprobe für Lauf</translation>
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
      <source>The sample is labelled.</source>
      <translation>Die Stichprobe ist bewertet.</translation>
    </message>
    <message>
      <source>Top up by {count}</source>
      <translation>{count} nachziehen</translation>
    </message>
    <message>
      <source>{count} records, {method}, {time}</source>
      <translation>{count} Datensätze, {method}, {time}</translation>
    </message>
    <message>
      <source>{count} to label: about {time} (effort {effort}).</source>
      <translation>{count} zu bewerten: etwa {time} (Aufwand {effort}).</translation>
    </message>
  </context>
  <context>
    <name>ErrorsView</name>
    <message>
      <source>About {0} records ({1}); {2} in the labelled sample</source>
      <translation>Etwa {0} Datensätze ({1}); {2} in der bewerteten Stichprobe</translation>
    </message>
    <message>
      <source>Adding the unmatched records to OSM would create {0} duplicates.</source>
      <translation>Die nicht zugeordneten Datensätze in OSM einzufügen ergäbe {0} Duplikate.</translation>
    </message>
    <message>
      <source>All classes…</source>
      <translation>Alle Klassen…</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Klassen</translation>
    </message>
    <message>
      <source>Compare any two columns…</source>
      <translation>Zwei Spalten vergleichen…</translation>
    </message>
    <message>
      <source>Counting duplicates needs labels from a sample for recall.</source>
      <translation>Um Duplikate zu zählen, braucht es Bewertungen aus einer Stichprobe für den Recall.</translation>
    </message>
    <message>
      <source>Duplicates</source>
      <translation>Duplikate</translation>
    </message>
    <message>
      <source>Features claimed by several records</source>
      <translation>Objekte mit mehreren Datensätzen</translation>
    </message>
    <message>
      <source>If every counterpart within the radius were found</source>
      <translation>Wenn jedes Gegenstück im Radius gefunden würde</translation>
    </message>
    <message>
      <source>No feature is proposed for more than one record.</source>
      <translation>Kein Objekt wird für mehr als einen Datensatz vorgeschlagen.</translation>
    </message>
    <message>
      <source>Of the counterparts: {0}.</source>
      <translation>Von den Gegenstücken: {0}.</translation>
    </message>
    <message>
      <source>Of the proposals, {0} would edit the wrong feature.</source>
      <translation>Von den Vorschlägen würden {0} das falsche Objekt ändern.</translation>
    </message>
    <message>
      <source>Outcomes</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Precision where a feature is shared</source>
      <translation>Präzision bei mehrfach vorgeschlagenem Objekt</translation>
    </message>
    <message>
      <source>Proposals</source>
      <translation>Vorschläge</translation>
    </message>
    <message>
      <source>Recall lost</source>
      <translation>Recall-Verlust</translation>
    </message>
    <message>
      <source>The counterpart was</source>
      <translation>Das Gegenstück war</translation>
    </message>
    <message>
      <source>Was the radius right?</source>
      <translation>War der Radius richtig?</translation>
    </message>
    <message>
      <source>Weighted to all records, with {0} intervals; n is the count in the sample. Records in the upper row have a counterpart.</source>
      <translation>Auf alle Datensätze hochgerechnet, mit {0}-Intervallen; n ist die Anzahl in der Stichprobe. Datensätze der oberen Zeile haben ein Gegenstück.</translation>
    </message>
    <message>
      <source>What an import would do</source>
      <translation>Was ein Import bewirken würde</translation>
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
      <source>Within {0}</source>
      <translation>Bis {0}</translation>
    </message>
    <message>
      <source>Wrong edits</source>
      <translation>Falsche Änderungen</translation>
    </message>
    <message>
      <source>about {0}</source>
      <translation>etwa {0}</translation>
    </message>
    <message>
      <source>all others</source>
      <translation>alle anderen</translation>
    </message>
    <message>
      <source>best possible recall</source>
      <translation>bestmöglicher Recall</translation>
    </message>
    <message>
      <source>counterpart</source>
      <translation>Gegenstück</translation>
    </message>
    <message>
      <source>proposal</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>that share a feature</source>
      <translation>mit geteiltem Objekt</translation>
    </message>
    <message>
      <source>up to {0}</source>
      <translation>bis zu {0}</translation>
    </message>
    <message>
      <source>with a proposal</source>
      <translation>mit Vorschlag</translation>
    </message>
    <message>
      <source>without</source>
      <translation>ohne</translation>
    </message>
    <message>
      <source>{0} proposals share their feature with another record.</source>
      <translation>{0} Vorschläge teilen ihr Objekt mit einem anderen Datensatz.</translation>
    </message>
    <message>
      <source>{0} within {1}</source>
      <translation>{0} in {1}</translation>
    </message>
  </context>
  <context>
    <name>ExportMenu</name>
    <message>
      <source>All records with their strata…</source>
      <translation>Alle Datensätze mit ihren Schichten…</translation>
    </message>
    <message>
      <source>Compare with {0} in the report</source>
      <translation>Im Bericht mit {0} vergleichen</translation>
    </message>
    <message>
      <source>Labels…</source>
      <translation>Bewertungen…</translation>
    </message>
    <message>
      <source>Open questions…</source>
      <translation>Offene Fragen…</translation>
    </message>
    <message>
      <source>Open {0}</source>
      <translation>{0} öffnen</translation>
    </message>
    <message>
      <source>Outcomes of the sampled records…</source>
      <translation>Befunde der gezogenen Datensätze…</translation>
    </message>
    <message>
      <source>Report…</source>
      <translation>Bericht…</translation>
    </message>
    <message>
      <source>Sample…</source>
      <translation>Stichprobe…</translation>
    </message>
    <message>
      <source>Save the report</source>
      <translation>Bericht speichern</translation>
    </message>
    <message>
      <source>Save the table</source>
      <translation>Tabelle speichern</translation>
    </message>
    <message>
      <source>Saved {0}.</source>
      <translation>{0} gespeichert.</translation>
    </message>
    <message>
      <source>Saved {1} rows to {0}.</source>
      <translation>{1} Zeilen in {0} gespeichert.</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Webseite</translation>
    </message>
    <message>
      <source>Workbook</source>
      <translation>Arbeitsmappe</translation>
    </message>
    <message>
      <source>Writing the report</source>
      <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
      <source>Writing the table</source>
      <translation>Tabelle wird geschrieben</translation>
    </message>
  </context>
  <context>
    <name>FurtherRunForm</name>
    <message>
      <source>Adding the run</source>
      <translation>Lauf wird hinzugefügt</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Choose the matcher's output. The labels so far count for it.</source>
      <translation>Wählen Sie die Ausgabe des Matchers. Die bisherigen Bewertungen zählen für sie.</translation>
    </message>
    <message>
      <source>Settle the point above to go on.</source>
      <translation>Klären Sie den Punkt oben, um fortzufahren.</translation>
    </message>
  </context>
  <context>
    <name>Header</name>
    <message>
      <source>Close the study</source>
      <translation>Studie schließen</translation>
    </message>
    <message>
      <source>No recent studies</source>
      <translation>Keine zuletzt verwendeten Studien</translation>
    </message>
    <message>
      <source>No study is open</source>
      <translation>Keine Studie geöffnet</translation>
    </message>
    <message>
      <source>Open a study…</source>
      <translation>Studie öffnen…</translation>
    </message>
    <message>
      <source>Recent studies</source>
      <translation>Zuletzt verwendete Studien</translation>
    </message>
  </context>
  <context>
    <name>HistoryView</name>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>Oldest run first</source>
      <translation>Ältester Lauf zuerst</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Scores by run</source>
      <translation>Kennzahlen nach Lauf</translation>
    </message>
    <message>
      <source>With {0} intervals. Any run that you add is scored from these labels.</source>
      <translation>Mit {0}-Intervallen. Jeder weitere Lauf wird mit diesen Bewertungen ausgewertet.</translation>
    </message>
    <message>
      <source>With {0} intervals. To test a difference, use Compare.</source>
      <translation>Mit {0}-Intervallen. Einen Unterschied prüfen Sie unter Vergleich.</translation>
    </message>
    <message>
      <source>no threshold</source>
      <translation>keine Schwelle</translation>
    </message>
    <message>
      <source>provisional: {0} open</source>
      <translation>vorläufig: {0} offen</translation>
    </message>
    <message>
      <source>threshold {0}</source>
      <translation>Schwelle {0}</translation>
    </message>
  </context>
  <context>
    <name>Jobs</name>
    <message>
      <source>An unexpected error stopped the work: {error}</source>
      <translation>Ein unerwarteter Fehler hat die Arbeit abgebrochen: {error}</translation>
    </message>
  </context>
  <context>
    <name>KeysDialog</name>
    <message>
      <source>Click a box and press the new key. The digits 1 to 9 pick a candidate.</source>
      <translation>Klicken Sie in ein Feld und drücken Sie die neue Taste. Die Ziffern 1 bis 9 wählen einen Kandidaten.</translation>
    </message>
    <message>
      <source>Labelling keys</source>
      <translation>Tasten zum Bewerten</translation>
    </message>
    <message>
      <source>{key} has two jobs.</source>
      <translation>{key} ist doppelt belegt.</translation>
    </message>
  </context>
  <context>
    <name>LabelPage</name>
    <message>
      <source>Back to the queue</source>
      <translation>Zur Warteschlange</translation>
    </message>
    <message>
      <source>Draw a sample first.</source>
      <translation>Ziehen Sie zuerst eine Stichprobe.</translation>
    </message>
    <message>
      <source>Drop this answer</source>
      <translation>Antwort verwerfen</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>Tasten…</translation>
    </message>
    <message>
      <source>Labeller</source>
      <translation>Bewertende Person</translation>
    </message>
    <message>
      <source>Labelling as {0}…</source>
      <translation>Bewerten als {0}…</translation>
    </message>
    <message>
      <source>Labelling has stopped. {0} All earlier answers are safe.</source>
      <translation>Das Bewerten wurde angehalten. {0} Alle früheren Antworten sind gesichert.</translation>
    </message>
    <message>
      <source>Open or set up a study with a run first.</source>
      <translation>Öffnen oder erstellen Sie zuerst eine Studie mit einem Lauf.</translation>
    </message>
    <message>
      <source>Overview of all records and proposals</source>
      <translation>Übersicht aller Datensätze und Vorschläge</translation>
    </message>
    <message>
      <source>Preparing the queue…</source>
      <translation>Warteschlange wird vorbereitet…</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Stichprobe</translation>
    </message>
    <message>
      <source>Set up</source>
      <translation>Einrichten</translation>
    </message>
    <message>
      <source>Show the matcher's scores</source>
      <translation>Scores des Matchers anzeigen</translation>
    </message>
    <message>
      <source>The figures are ready.</source>
      <translation>Die Kennzahlen liegen vor.</translation>
    </message>
    <message>
      <source>The name that your answers carry:</source>
      <translation>Der Name, den Ihre Antworten tragen:</translation>
    </message>
    <message>
      <source>Top up the sample.</source>
      <translation>Stocken Sie die Stichprobe auf.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Erneut versuchen</translation>
    </message>
  </context>
  <context>
    <name>LayerPicker</name>
    <message>
      <source>Add a layer</source>
      <translation>Layer hinzufügen</translation>
    </message>
    <message>
      <source>Add a layer from a file</source>
      <translation>Layer aus einer Datei hinzufügen</translation>
    </message>
    <message>
      <source>Pick a layer, or add one from a file.</source>
      <translation>Wählen Sie einen Layer oder fügen Sie einen aus einer Datei hinzu.</translation>
    </message>
    <message>
      <source>Save this raster as a file of its own, such as a GeoTIFF.</source>
      <translation>Speichern Sie dieses Raster als eigene Datei, etwa als GeoTIFF.</translation>
    </message>
    <message>
      <source>That file holds no layer of the kind needed.</source>
      <translation>Diese Datei enthält keinen Layer der benötigten Art.</translation>
    </message>
    <message>
      <source>{name}, as before</source>
      <translation>{name}, wie bisher</translation>
    </message>
  </context>
  <context>
    <name>MapView</name>
    <message>
      <source>QGIS cannot place this record in the project's CRS. Choose another.</source>
      <translation>QGIS kann diesen Datensatz im KBS des Projekts nicht darstellen. Wählen Sie ein anderes.</translation>
    </message>
  </context>
  <context>
    <name>MessageArea</name>
    <message>
      <source>Dismiss</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Warning: {text}</source>
      <translation>Warnung: {text}</translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>Cancelled; nothing was changed.</source>
      <translation>Abgebrochen; nichts wurde geändert.</translation>
    </message>
  </context>
  <context>
    <name>NewStudyForm</name>
    <message>
      <source>Choose the OSM data around the records.</source>
      <translation>Wählen Sie die OSM-Daten rund um die Datensätze.</translation>
    </message>
    <message>
      <source>Choose the matcher's output.</source>
      <translation>Wählen Sie die Ausgabe des Matchers.</translation>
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
      <source>Creating the study</source>
      <translation>Studie wird angelegt</translation>
    </message>
    <message>
      <source>Rule…</source>
      <translation>Regel…</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Speichern als</translation>
    </message>
    <message>
      <source>Save the study as</source>
      <translation>Studie speichern als</translation>
    </message>
    <message>
      <source>Say where to save the study.</source>
      <translation>Geben Sie an, wo die Studie gespeichert wird.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Zufallssaat</translation>
    </message>
    <message>
      <source>Settle the point above to go on.</source>
      <translation>Klären Sie den Punkt oben, um fortzufahren.</translation>
    </message>
    <message>
      <source>Studies (*.gpkg)</source>
      <translation>Studien (*.gpkg)</translation>
    </message>
    <message>
      <source>The folder {folder} is missing or read-only.</source>
      <translation>Der Ordner {folder} fehlt oder ist schreibgeschützt.</translation>
    </message>
    <message>
      <source>The same seed and records always give the same sample.</source>
      <translation>Dieselbe Zufallssaat und dieselben Datensätze ergeben immer dieselbe Stichprobe.</translation>
    </message>
    <message>
      <source>What counts as the same when you label</source>
      <translation>Was beim Bewerten als gleich gilt</translation>
    </message>
    <message>
      <source>{name} exists, and is never overwritten. Choose another name.</source>
      <translation>{name} existiert und wird nie überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
  </context>
  <context>
    <name>NextStep</name>
    <message>
      <source>A confusion matrix of your own layer needs no study.</source>
      <translation>Eine Konfusionsmatrix Ihres eigenen Layers braucht keine Studie.</translation>
    </message>
    <message>
      <source>Compare any two columns…</source>
      <translation>Zwei Spalten vergleichen…</translation>
    </message>
    <message>
      <source>Draw a sample</source>
      <translation>Stichprobe ziehen</translation>
    </message>
    <message>
      <source>No labels count yet</source>
      <translation>Noch zählt keine Bewertung</translation>
    </message>
    <message>
      <source>No study is open</source>
      <translation>Keine Studie geöffnet</translation>
    </message>
    <message>
      <source>Run '{0}' proposes a feature for {1} of {2} records.</source>
      <translation>Lauf „{0}“ schlägt für {1} von {2} Datensätzen ein Objekt vor.</translation>
    </message>
    <message>
      <source>Set up</source>
      <translation>Einrichten</translation>
    </message>
    <message>
      <source>Start labelling</source>
      <translation>Mit dem Bewerten beginnen</translation>
    </message>
    <message>
      <source>The study has no run yet</source>
      <translation>Die Studie hat noch keinen Lauf</translation>
    </message>
    <message>
      <source>This page tells how good a matcher is: precision and recall in every stratum, what an import would do, and whether a new run got worse. It needs the records, the OSM data and the matcher's output.</source>
      <translation>Diese Seite zeigt, wie gut ein Matcher ist: Präzision und Recall in jeder Schicht, was ein Import bewirken würde und ob ein neuer Lauf schlechter wurde. Sie braucht die Datensätze, die OSM-Daten und die Ausgabe des Matchers.</translation>
    </message>
    <message>
      <source>To learn how many are right, draw a sample and label it.</source>
      <translation>Um zu erfahren, wie viele richtig sind, ziehen und bewerten Sie eine Stichprobe.</translation>
    </message>
    <message>
      <source>{0} are sampled. The figures appear with the first labels.</source>
      <translation>{0} sind gezogen. Die Kennzahlen erscheinen mit den ersten Bewertungen.</translation>
    </message>
    <message>
      <source>{0} records have labels, which count once a sample reaches them.</source>
      <translation>{0} Datensätze haben Bewertungen, die zählen, sobald eine Stichprobe sie erreicht.</translation>
    </message>
  </context>
  <context>
    <name>OsmSection</name>
    <message>
      <source>(automatic)</source>
      <translation>(automatisch)</translation>
    </message>
    <message>
      <source>(main tag)</source>
      <translation>(Haupt-Tag)</translation>
    </message>
  </context>
  <context>
    <name>PlanModel</name>
    <message>
      <source>After this draw, with what was drawn before</source>
      <translation>Nach dieser Ziehung, samt dem zuvor Gezogenen</translation>
    </message>
    <message>
      <source>All records in the stratum</source>
      <translation>Alle Datensätze der Schicht</translation>
    </message>
    <message>
      <source>Click a stratum to see it on the map</source>
      <translation>Ein Klick auf eine Schicht zeigt sie auf der Karte</translation>
    </message>
    <message>
      <source>Effort left: {effort} (a judgement is 1, a search 4)</source>
      <translation>Restaufwand: {effort} (ein Urteil zählt 1, eine Suche 4)</translation>
    </message>
    <message>
      <source>Overall</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <source>Points either way: a forecast of half the 95% interval's width</source>
      <translation>Punkte nach oben und unten: die erwartete halbe Breite des 95%-Intervalls</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Proposals: {count}</source>
      <translation>Vorschläge: {count}</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Alle</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Probe</translation>
    </message>
    <message>
      <source>Sampled records that are not labelled yet</source>
      <translation>Gezogene Datensätze, die noch nicht bewertet sind</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Schicht</translation>
    </message>
    <message>
      <source>Thin: the sample takes all that there is.</source>
      <translation>Dünn besetzt: Die Stichprobe nimmt alles, was da ist.</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>Offen</translation>
    </message>
  </context>
  <context>
    <name>Plugin</name>
    <message>
      <source>Measure a matcher's precision and recall</source>
      <translation>Präzision und Recall eines Matchers messen</translation>
    </message>
  </context>
  <context>
    <name>Pointer</name>
    <message>
      <source>Record: {0}. Right-click to label it.</source>
      <translation>Datensatz: {0}. Rechtsklick zum Bewerten.</translation>
    </message>
  </context>
  <context>
    <name>PreviewChoices</name>
    <message>
      <source>Complete it from the OSM tag</source>
      <translation>Aus dem OSM-Tag ergänzen</translation>
    </message>
    <message>
      <source>Limit the study to the area that it covers</source>
      <translation>Studie auf das abgedeckte Gebiet beschränken</translation>
    </message>
    <message>
      <source>Tag with record ids</source>
      <translation>Tag mit Datensatz-IDs</translation>
    </message>
    <message>
      <source>Take the rest as unmatched</source>
      <translation>Den Rest als nicht zugeordnet werten</translation>
    </message>
    <message>
      <source>This OSM Conflator preview says nothing of {missing} of the {total} records. It omits matches that change no tag, so they may still be matched.</source>
      <translation>Diese Vorschau von OSM Conflator sagt nichts über {missing} der {total} Datensätze. Sie lässt Zuordnungen aus, die kein Tag ändern; diese Datensätze können also dennoch zugeordnet sein.</translation>
    </message>
    <message>
      <source>Use the Conflator's --list file instead…</source>
      <translation>Stattdessen die --list-Datei verwenden…</translation>
    </message>
  </context>
  <context>
    <name>ProgressArea</name>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cancelling…</source>
      <translation>Wird abgebrochen…</translation>
    </message>
  </context>
  <context>
    <name>ProgressPanel</name>
    <message>
      <source>Done</source>
      <translation>Erledigt</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>Rest</translation>
    </message>
    <message>
      <source>Live intervals</source>
      <translation>Laufende Intervalle</translation>
    </message>
    <message>
      <source>Off unless asked for: the figures may steer your answers.</source>
      <translation>Nur auf Wunsch: Die Kennzahlen können Ihre Antworten beeinflussen.</translation>
    </message>
    <message>
      <source>Overall</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Schicht</translation>
    </message>
    <message>
      <source>n/a</source>
      <translation>k. A.</translation>
    </message>
  </context>
  <context>
    <name>Reader</name>
    <message>
      <source>No study is open.</source>
      <translation>Keine Studie geöffnet.</translation>
    </message>
    <message>
      <source>The study has no run.</source>
      <translation>Die Studie hat keinen Lauf.</translation>
    </message>
  </context>
  <context>
    <name>RecordDots</name>
    <message>
      <source>Records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>Records (zoom in for all)</source>
      <translation>Datensätze (für alle hineinzoomen)</translation>
    </message>
  </context>
  <context>
    <name>RecordsPanel</name>
    <message>
      <source>Close the list</source>
      <translation>Liste schließen</translation>
    </message>
    <message>
      <source>Counterpart: {0}</source>
      <translation>Gegenstück: {0}</translation>
    </message>
    <message>
      <source>Open the record's feature on openstreetmap.org</source>
      <translation>Objekt des Datensatzes auf openstreetmap.org öffnen</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Befund</translation>
    </message>
    <message>
      <source>Proposal</source>
      <translation>Vorschlag</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Datensatz</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Datensätze</translation>
    </message>
    <message>
      <source>no location</source>
      <translation>keine Position</translation>
    </message>
    <message>
      <source>none in the sample</source>
      <translation>keine in der Stichprobe</translation>
    </message>
    <message>
      <source>score {0}</source>
      <translation>Score {0}</translation>
    </message>
    <message>
      <source>shared by {0}</source>
      <translation>geteilt von {0}</translation>
    </message>
  </context>
  <context>
    <name>RecordsSection</name>
    <message>
      <source>(automatic)</source>
      <translation>(automatisch)</translation>
    </message>
    <message>
      <source>No column of names was recognised. If there is one, choose it.</source>
      <translation>Keine Namensspalte erkannt. Falls es eine gibt, wählen Sie sie.</translation>
    </message>
  </context>
  <context>
    <name>RegionBar</name>
    <message>
      <source>Click each corner, then right-click. Backspace takes one back.</source>
      <translation>Jeden Stützpunkt klicken, dann Rechtsklick. Die Rücktaste nimmt einen zurück.</translation>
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
      <source>Discard</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>Drag corners or midpoints. Right-click a corner to remove it.</source>
      <translation>Stützpunkte oder Mitten ziehen. Rechtsklick entfernt einen Stützpunkt.</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>Name:</translation>
    </message>
    <message>
      <source>New region</source>
      <translation>Neue Region</translation>
    </message>
    <message>
      <source>Outline a region on the map, to get figures for it</source>
      <translation>Eine Region auf der Karte umreißen, um Kennzahlen für sie zu erhalten</translation>
    </message>
    <message>
      <source>Region</source>
      <translation>Region</translation>
    </message>
    <message>
      <source>Region {number}</source>
      <translation>Region {number}</translation>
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
      <source>Reshape</source>
      <translation>Umformen</translation>
    </message>
    <message>
      <source>Updating the strata</source>
      <translation>Schichten werden aktualisiert</translation>
    </message>
  </context>
  <context>
    <name>RegionTool</name>
    <message>
      <source>A region needs at least three corners.</source>
      <translation>Eine Region braucht mindestens drei Stützpunkte.</translation>
    </message>
    <message>
      <source>Part of the region lies off this map's globe.</source>
      <translation>Ein Teil der Region liegt außerhalb des Globus dieser Karte.</translation>
    </message>
    <message>
      <source>This map cuts the region in two. Reshape it in another CRS.</source>
      <translation>Diese Karte zerschneidet die Region. Formen Sie sie in einem anderen KBS um.</translation>
    </message>
  </context>
  <context>
    <name>RegionsDialog</name>
    <message>
      <source>Named by</source>
      <translation>Benannt nach</translation>
    </message>
    <message>
      <source>Polygons</source>
      <translation>Polygone</translation>
    </message>
    <message>
      <source>Where polygons overlap or touch, a record goes to the smallest. Records outside them all get a stratum of their own.</source>
      <translation>Wo Polygone sich überlappen oder berühren, kommt ein Datensatz zum kleinsten. Datensätze außerhalb aller Polygone bilden eine eigene Schicht.</translation>
    </message>
  </context>
  <context>
    <name>ResultsMap</name>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
  </context>
  <context>
    <name>ResultsPage</name>
    <message>
      <source>Compare</source>
      <translation>Vergleich</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Verlauf</translation>
    </message>
    <message>
      <source>Map: {0}</source>
      <translation>Karte: {0}</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Kennzahlen</translation>
    </message>
    <message>
      <source>The run to score</source>
      <translation>Der auszuwertende Lauf</translation>
    </message>
    <message>
      <source>Thresholds</source>
      <translation>Schwellen</translation>
    </message>
    <message>
      <source>What the map shows</source>
      <translation>Was die Karte zeigt</translation>
    </message>
    <message>
      <source>errors</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>nichts</translation>
    </message>
  </context>
  <context>
    <name>RuleDialog</name>
    <message>
      <source>Labelling rule</source>
      <translation>Bewertungsregel</translation>
    </message>
    <message>
      <source>Say when a record and a feature count as the same. The report quotes the rule, and each label remembers the version that it was given under.</source>
      <translation>Legen Sie fest, wann ein Datensatz und ein Objekt als gleich gelten. Der Bericht zitiert die Regel, und jede Bewertung merkt sich die Version, unter der sie abgegeben wurde.</translation>
    </message>
  </context>
  <context>
    <name>RulePanel</name>
    <message>
      <source>Version {0}</source>
      <translation>Version {0}</translation>
    </message>
  </context>
  <context>
    <name>RunSection</name>
    <message>
      <source>Candidates ranked: {count}</source>
      <translation>Gereihte Kandidaten: {count}</translation>
    </message>
    <message>
      <source>Give the run a name.</source>
      <translation>Geben Sie dem Lauf einen Namen.</translation>
    </message>
    <message>
      <source>It covers more than the study</source>
      <translation>Umfasst mehr als die Studie</translation>
    </message>
    <message>
      <source>Lower scores are better</source>
      <translation>Kleinere Scores sind besser</translation>
    </message>
    <message>
      <source>No matcher yet: match by name, class and distance</source>
      <translation>Kein Matcher: nach Name, Klasse, Entfernung</translation>
    </message>
    <message>
      <source>Run name</source>
      <translation>Name des Laufs</translation>
    </message>
    <message>
      <source>The study has a run of that name. Choose another.</source>
      <translation>Die Studie hat schon einen Lauf dieses Namens. Wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Schwelle</translation>
    </message>
    <message>
      <source>a tag that holds record ids</source>
      <translation>ein Tag mit Datensatz-IDs</translation>
    </message>
    <message>
      <source>{read} read, all joined</source>
      <translation>{read} gelesen, alle verknüpft</translation>
    </message>
    <message>
      <source>{read} read: {joined} joined, {unknown} naming nothing known</source>
      <translation>{read} gelesen: {joined} verknüpft, {unknown} mit unbekannter ID</translation>
    </message>
  </context>
  <context>
    <name>SamplePage</name>
    <message>
      <source>Set up or open a study first.</source>
      <translation>Erstellen oder öffnen Sie zuerst eine Studie.</translation>
    </message>
  </context>
  <context>
    <name>ScoresView</name>
    <message>
      <source>Break the scores down</source>
      <translation>Kennzahlen aufschlüsseln</translation>
    </message>
    <message>
      <source>By stratum</source>
      <translation>Nach Schicht</translation>
    </message>
    <message>
      <source>By {0}</source>
      <translation>Nach {0}</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>Konfidenz</translation>
    </message>
    <message>
      <source>F-beta: above 1 favours recall, and below 1 precision</source>
      <translation>F-Beta: über 1 zählt der Recall mehr, unter 1 die Präzision</translation>
    </message>
    <message>
      <source>Of the records that have a counterpart, the share with a right proposal</source>
      <translation>Unter den Datensätzen mit Gegenstück der Anteil mit richtigem Vorschlag</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Precision and recall in one</source>
      <translation>Präzision und Recall in einem</translation>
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
      <source>Precision@{0}: of the records that have a counterpart, the share with one among the run's first {0} candidates, whatever the threshold</source>
      <translation>Präzision@{0}: unter den Datensätzen mit Gegenstück der Anteil, bei dem eines unter den ersten {0} Kandidaten des Laufs ist, unabhängig von der Schwelle</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Recall needs labelled records with a counterpart, from a sample for recall.</source>
      <translation>Der Recall braucht bewertete Datensätze mit Gegenstück aus einer Stichprobe für den Recall.</translation>
    </message>
    <message>
      <source>Scores by stratum</source>
      <translation>Kennzahlen nach Schicht</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Schicht</translation>
    </message>
    <message>
      <source>The confidence of the intervals</source>
      <translation>Das Konfidenzniveau der Intervalle</translation>
    </message>
    <message>
      <source>The share of the proposals that are right</source>
      <translation>Der Anteil der richtigen Vorschläge</translation>
    </message>
    <message>
      <source>few labels</source>
      <translation>wenig bewertet</translation>
    </message>
    <message>
      <source>no labels</source>
      <translation>unbewertet</translation>
    </message>
    <message>
      <source>{0} open</source>
      <translation>{0} offen</translation>
    </message>
    <message>
      <source>{0} records</source>
      <translation>{0} Datensätze</translation>
    </message>
    <message>
      <source>{0} records, {1} proposals, {2} labelled</source>
      <translation>{0} Datensätze, {1} Vorschläge, {2} bewertet</translation>
    </message>
  </context>
  <context>
    <name>SetupPage</name>
    <message>
      <source>A made-up study with two runs and simulated labels</source>
      <translation>Eine erfundene Studie mit zwei Läufen und simulierten Bewertungen</translation>
    </message>
    <message>
      <source>Making the demo</source>
      <translation>Demo wird erstellt</translation>
    </message>
    <message>
      <source>Open a study…</source>
      <translation>Studie öffnen…</translation>
    </message>
    <message>
      <source>Try the demo</source>
      <translation>Demo ausprobieren</translation>
    </message>
  </context>
  <context>
    <name>Sheet</name>
    <message>
      <source>A feature of this name is {0} away: {1}, then Enter, lists it.</source>
      <translation>Ein Objekt dieses Namens liegt {0} entfernt: {1}, dann Eingabe, listet es auf.</translation>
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
      <source>Are these the same?</source>
      <translation>Ist das dasselbe?</translation>
    </message>
    <message>
      <source>Candidates</source>
      <translation>Kandidaten</translation>
    </message>
    <message>
      <source>Different</source>
      <translation>Anders</translation>
    </message>
    <message>
      <source>First choose one: press its number, or {0} for none.</source>
      <translation>Erst wählen: Nummer drücken, oder {0} für keins.</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>Name, id or URL ({0})</source>
      <translation>Name, ID oder URL ({0})</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keins</translation>
    </message>
    <message>
      <source>None in {0}</source>
      <translation>Keins in {0}</translation>
    </message>
    <message>
      <source>Not in the queue; {0} returns.</source>
      <translation>Nicht in der Warteschlange; zurück mit {0}.</translation>
    </message>
    <message>
      <source>Note ({0})</source>
      <translation>Notiz ({0})</translation>
    </message>
    <message>
      <source>Nothing is left to label</source>
      <translation>Nichts mehr zu bewerten</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Regel</translation>
    </message>
    <message>
      <source>Same</source>
      <translation>Gleich</translation>
    </message>
    <message>
      <source>Same: {0}</source>
      <translation>Gleich: {0}</translation>
    </message>
    <message>
      <source>Settle: who is right?</source>
      <translation>Klären: Wer hat recht?</translation>
    </message>
    <message>
      <source>Stratum: {0}</source>
      <translation>Schicht: {0}</translation>
    </message>
    <message>
      <source>The data have changed since.</source>
      <translation>Die Daten haben sich seither geändert.</translation>
    </message>
    <message>
      <source>The keys are off. Click the map or this panel.</source>
      <translation>Tasten aus. Karte oder Bedienfeld anklicken.</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>Unsicher</translation>
    </message>
    <message>
      <source>Which one is it? Press its number.</source>
      <translation>Welches ist es? Nummer drücken.</translation>
    </message>
    <message>
      <source>{0} (blind)</source>
      <translation>{0} (blind)</translation>
    </message>
  </context>
  <context>
    <name>SideBySide</name>
    <message>
      <source>address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <source>area</source>
      <translation>Fläche</translation>
    </message>
    <message>
      <source>class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <source>name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>no candidate</source>
      <translation>kein Kandidat</translation>
    </message>
    <message>
      <source>no location</source>
      <translation>keine Position</translation>
    </message>
    <message>
      <source>not in the extract</source>
      <translation>nicht im Auszug</translation>
    </message>
    <message>
      <source>tags</source>
      <translation>Tags</translation>
    </message>
    <message>
      <source>{0} ha</source>
      <translation>{0} ha</translation>
    </message>
    <message>
      <source>{0} m²</source>
      <translation>{0} m²</translation>
    </message>
    <message>
      <source>{0}, {1}% shared</source>
      <translation>{0}, {1}% gemeinsam</translation>
    </message>
  </context>
  <context>
    <name>SourcePicker</name>
    <message>
      <source>(automatic)</source>
      <translation>(automatisch)</translation>
    </message>
    <message>
      <source>As the data says</source>
      <translation>Wie in den Daten angegeben</translation>
    </message>
    <message>
      <source>Browse to a file</source>
      <translation>Datei suchen</translation>
    </message>
    <message>
      <source>Choose a layer, or browse…</source>
      <translation>Layer wählen oder durchsuchen…</translation>
    </message>
    <message>
      <source>Leave this one out</source>
      <translation>Diese Quelle weglassen</translation>
    </message>
    <message>
      <source>SQL, such as type = 'school'</source>
      <translation>SQL, etwa type = 'school'</translation>
    </message>
    <message>
      <source>Tables and layers ({patterns});;All files (*)</source>
      <translation>Tabellen und Layer ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>automatisch</translation>
    </message>
  </context>
  <context>
    <name>Standing</name>
    <message>
      <source>A label counts once all records before it in a sample's order are done.</source>
      <translation>Eine Bewertung zählt, sobald alle Datensätze vor ihr in der Reihenfolge einer Stichprobe erledigt sind.</translation>
    </message>
    <message>
      <source>An open record is unsure, or has a proposal that nobody has judged. The intervals allow for its being right.</source>
      <translation>Ein offener Datensatz ist unsicher oder hat einen Vorschlag, den niemand beurteilt hat. Die Intervalle berücksichtigen, dass er richtig sein kann.</translation>
    </message>
    <message>
      <source>Finding what is open</source>
      <translation>Offenes wird gesucht</translation>
    </message>
    <message>
      <source>Includes simulated labels.</source>
      <translation>Enthält simulierte Bewertungen.</translation>
    </message>
    <message>
      <source>Incomplete: go by the intervals.</source>
      <translation>Unvollständig: Es gelten die Intervalle.</translation>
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
      <source>No label speaks for {0} records. The estimates describe only the rest.</source>
      <translation>Für {0} Datensätze spricht keine Bewertung. Die Schätzungen beschreiben nur den Rest.</translation>
    </message>
    <message>
      <source>Provisional: {0} open, counted as wrong.</source>
      <translation>Vorläufig: {0} offen, als falsch gezählt.</translation>
    </message>
    <message>
      <source>Some or all labels were made from known truth, not by a person.</source>
      <translation>Einige oder alle Bewertungen stammen aus bekannter Wahrheit, nicht von einer Person.</translation>
    </message>
    <message>
      <source>The figures rest on {0} of the {1} sampled records.</source>
      <translation>Die Kennzahlen beruhen auf {0} der {1} gezogenen Datensätze.</translation>
    </message>
    <message>
      <source>The unsure answers</source>
      <translation>Die unsicheren Antworten</translation>
    </message>
    <message>
      <source>{0} more wait for the sample to reach them.</source>
      <translation>Weitere, die auf die Stichprobe warten: {0}.</translation>
    </message>
    <message>
      <source>{0} of {1} labelled.</source>
      <translation>{0} von {1} bewertet.</translation>
    </message>
  </context>
  <context>
    <name>StrataMap</name>
    <message>
      <source>Strata</source>
      <translation>Schichten</translation>
    </message>
  </context>
  <context>
    <name>StrataPanel</name>
    <message>
      <source> /km²</source>
      <translation> /km²</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Klasse</translation>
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
      <source>Density</source>
      <translation>Dichte</translation>
    </message>
    <message>
      <source>Further</source>
      <translation>Weitere</translation>
    </message>
    <message>
      <source>Making the strata</source>
      <translation>Schichten werden gebildet</translation>
    </message>
    <message>
      <source>Map:</source>
      <translation>Karte:</translation>
    </message>
    <message>
      <source>My regions</source>
      <translation>Gezeichnet</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>One stratum</source>
      <translation>Eine Schicht</translation>
    </message>
    <message>
      <source>Region layer</source>
      <translation>Regionslayer</translation>
    </message>
    <message>
      <source>Settings: {name}</source>
      <translation>Einstellungen: {name}</translation>
    </message>
    <message>
      <source>To sample a region as one stratum, untick the other lines.</source>
      <translation>Um eine Region als eine Schicht zu ziehen, wählen Sie die anderen Zeilen ab.</translation>
    </message>
    <message>
      <source>all records</source>
      <translation>alle Datensätze</translation>
    </message>
    <message>
      <source>any other column of the records</source>
      <translation>eine andere Spalte der Datensätze</translation>
    </message>
    <message>
      <source>by {name}</source>
      <translation>nach {name}</translation>
    </message>
    <message>
      <source>districts or other polygons</source>
      <translation>Bezirke oder andere Polygone</translation>
    </message>
    <message>
      <source>from sparse to dense</source>
      <translation>von dünn bis dicht</translation>
    </message>
    <message>
      <source>named or unnamed</source>
      <translation>mit oder ohne Namen</translation>
    </message>
    <message>
      <source>no records</source>
      <translation>keine Datensätze</translation>
    </message>
    <message>
      <source>of the record, or the polygon it lies in</source>
      <translation>des Datensatzes oder seines Polygons</translation>
    </message>
    <message>
      <source>{count} strata</source>
      <translation>{count} Schichten</translation>
    </message>
  </context>
  <context>
    <name>StudyView</name>
    <message>
      <source>Add a run…</source>
      <translation>Hinzufügen…</translation>
    </message>
    <message>
      <source>Changing the threshold</source>
      <translation>Schwelle wird geändert</translation>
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
      <source>Labelled</source>
      <translation>Bewertet</translation>
    </message>
    <message>
      <source>OSM features</source>
      <translation>OSM-Objekte</translation>
    </message>
    <message>
      <source>Proposals</source>
      <translation>Vorschläge</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Datensätze</translation>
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
      <source>Remove…</source>
      <translation>Entfernen…</translation>
    </message>
    <message>
      <source>Removing the run</source>
      <translation>Lauf wird entfernt</translation>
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
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>Saving the rule</source>
      <translation>Regel wird gespeichert</translation>
    </message>
    <message>
      <source>Start a new study</source>
      <translation>Neue Studie</translation>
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
      <source>Threshold…</source>
      <translation>Schwelle…</translation>
    </message>
    <message>
      <source>no scores</source>
      <translation>keine Scores</translation>
    </message>
    <message>
      <source>none</source>
      <translation>keine</translation>
    </message>
    <message>
      <source>{count} from {origin}</source>
      <translation>{count} aus {origin}</translation>
    </message>
    <message>
      <source>{count} records; rule version {version}; seed {seed}</source>
      <translation>{count} Datensätze; Regelversion {version}; Zufallssaat {seed}</translation>
    </message>
  </context>
  <context>
    <name>TeamActions</name>
    <message>
      <source>Agreement</source>
      <translation>Übereinstimmung</translation>
    </message>
    <message>
      <source>Agreement…</source>
      <translation>Übereinstimmung…</translation>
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
      <source>Edit the rule…</source>
      <translation>Regel bearbeiten…</translation>
    </message>
    <message>
      <source>Export labels</source>
      <translation>Bewertungen exportieren</translation>
    </message>
    <message>
      <source>Export labels…</source>
      <translation>Bewertungen exportieren…</translation>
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
      <source>Merge copies</source>
      <translation>Kopien zusammenführen</translation>
    </message>
    <message>
      <source>Merge copies…</source>
      <translation>Kopien zusammenführen…</translation>
    </message>
    <message>
      <source>Nothing has been answered twice yet. Do a blind second pass first.</source>
      <translation>Noch wurde nichts zweimal beantwortet. Machen Sie zuerst einen blinden zweiten Durchgang.</translation>
    </message>
    <message>
      <source>Saving the rule</source>
      <translation>Regel wird gespeichert</translation>
    </message>
    <message>
      <source>Settle disagreements ({0})</source>
      <translation>Widersprüche klären ({0})</translation>
    </message>
    <message>
      <source>Settling disagreements</source>
      <translation>Widersprüche werden geklärt</translation>
    </message>
    <message>
      <source>Show the whole queue, not only the share of {0}</source>
      <translation>Ganze Warteschlange anzeigen, nicht nur den Anteil von {0}</translation>
    </message>
    <message>
      <source>Split the queue among colleagues…</source>
      <translation>Warteschlange im Team aufteilen…</translation>
    </message>
    <message>
      <source>Splitting the queue</source>
      <translation>Warteschlange wird aufgeteilt</translation>
    </message>
    <message>
      <source>Studies (*.gpkg)</source>
      <translation>Studien (*.gpkg)</translation>
    </message>
    <message>
      <source>Tables ({0})</source>
      <translation>Tabellen ({0})</translation>
    </message>
    <message>
      <source>Tables ({0});;All files (*)</source>
      <translation>Tabellen ({0});;Alle Dateien (*)</translation>
    </message>
    <message>
      <source>This copy holds the share of {0}. Your answers are signed “{1}”.</source>
      <translation>Diese Kopie enthält den Anteil von {0}. Ihre Antworten tragen den Namen „{1}“.</translation>
    </message>
    <message>
      <source>Updating the study</source>
      <translation>Studie wird aktualisiert</translation>
    </message>
    <message>
      <source>Use newer records or OSM data…</source>
      <translation>Neuere Datensätze oder OSM-Daten verwenden…</translation>
    </message>
    <message>
      <source>Version {0} of the rule is in force.</source>
      <translation>Es gilt Version {0} der Regel.</translation>
    </message>
    <message>
      <source>Wrote {1}. Verdicts: {0}.</source>
      <translation>{1} geschrieben. Urteile: {0}.</translation>
    </message>
  </context>
  <context>
    <name>ThresholdDialog</name>
    <message>
      <source>The worst score that counts as a proposal in “{run}”. Every label is kept.</source>
      <translation>Der schlechteste Score, der in „{run}“ als Vorschlag zählt. Alle Bewertungen bleiben erhalten.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Schwelle</translation>
    </message>
  </context>
  <context>
    <name>ThresholdsView</name>
    <message>
      <source>A score of at least {score} safely gives a {metric} of {target}.</source>
      <translation>Ein Score von mindestens {score} ergibt sicher {target} {metric}.</translation>
    </message>
    <message>
      <source>A score of at most {score} safely gives a {metric} of {target}.</source>
      <translation>Ein Score von höchstens {score} ergibt sicher {target} {metric}.</translation>
    </message>
    <message>
      <source>About {0} more labels might find one.</source>
      <translation>Etwa {0} weitere Bewertungen könnten eine finden.</translation>
    </message>
    <message>
      <source>Against the threshold, with 95% intervals</source>
      <translation>Nach Schwelle, mit 95%-Intervallen</translation>
    </message>
    <message>
      <source>Apply to the run</source>
      <translation>Auf den Lauf anwenden</translation>
    </message>
    <message>
      <source>Back to {0}</source>
      <translation>Zurück zu {0}</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>In Gebrauch</translation>
    </message>
    <message>
      <source>No threshold safely gives a {metric} of {target}.</source>
      <translation>Keine Schwelle ergibt sicher {target} {metric}.</translation>
    </message>
    <message>
      <source>None reaches it in the labels so far.</source>
      <translation>In den bisherigen Bewertungen erreicht es keine.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Precision for an import, recall for an enrichment</source>
      <translation>Präzision für einen Import, Recall für eine Anreicherung</translation>
    </message>
    <message>
      <source>Precision {0}, recall {1}.</source>
      <translation>Präzision {0}, Recall {1}.</translation>
    </message>
    <message>
      <source>Reach</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Set these in your matcher: a run has one threshold.</source>
      <translation>Stellen Sie diese in Ihrem Matcher ein: Ein Lauf hat nur eine Schwelle.</translation>
    </message>
    <message>
      <source>Setting the threshold</source>
      <translation>Schwelle wird gesetzt</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Schicht</translation>
    </message>
    <message>
      <source>The target</source>
      <translation>Das Ziel</translation>
    </message>
    <message>
      <source>This run has no scores, so it has no threshold to set. If the matcher writes a score or a distance, add the run again with that column.</source>
      <translation>Dieser Lauf hat keine Scores und daher keine Schwelle. Schreibt der Matcher einen Score oder eine Entfernung, fügen Sie den Lauf mit dieser Spalte erneut hinzu.</translation>
    </message>
    <message>
      <source>Threshold {0}: {1} proposals</source>
      <translation>Schwelle {0}: {1} Vorschläge</translation>
    </message>
    <message>
      <source>Thresholds by stratum</source>
      <translation>Schwellen nach Schicht</translation>
    </message>
    <message>
      <source>needs about {0} more labels</source>
      <translation>noch etwa {0} Bewertungen</translation>
    </message>
    <message>
      <source>no threshold</source>
      <translation>keine Schwelle</translation>
    </message>
    <message>
      <source>none is safe</source>
      <translation>keine ist sicher</translation>
    </message>
    <message>
      <source>now {0}</source>
      <translation>jetzt {0}</translation>
    </message>
    <message>
      <source>per stratum</source>
      <translation>je Schicht</translation>
    </message>
    <message>
      <source>safe {0}</source>
      <translation>sicher {0}</translation>
    </message>
    <message>
      <source>threshold {0}</source>
      <translation>Schwelle {0}</translation>
    </message>
  </context>
  <context>
    <name>UpdateDialog</name>
    <message>
      <source>Use newer records or OSM data</source>
      <translation>Neuere Datensätze oder OSM-Daten verwenden</translation>
    </message>
  </context>
  <context>
    <name>Workspace</name>
    <message>
      <source>Demo map</source>
      <translation>Demokarte</translation>
    </message>
    <message>
      <source>Open a study</source>
      <translation>Studie öffnen</translation>
    </message>
    <message>
      <source>Opening the study</source>
      <translation>Studie wird geöffnet</translation>
    </message>
    <message>
      <source>Studies (*.gpkg)</source>
      <translation>Studien (*.gpkg)</translation>
    </message>
  </context>
</TS>
