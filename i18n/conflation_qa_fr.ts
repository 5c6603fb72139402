<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>ConflationQA</name>
    <message>
      <source> hours</source>
      <translation> heures</translation>
    </message>
    <message>
      <source> km square</source>
      <translation> km de côté</translation>
    </message>
    <message>
      <source> points</source>
      <translation> points</translation>
    </message>
    <message>
      <source> records</source>
      <translation> fiches</translation>
    </message>
    <message>
      <source>'{actual}' and '{predicted}' hold {count:,} different values; the limit is {limit}. Are these the columns with the classes?</source>
      <translation>« {actual} » et « {predicted} » contiennent {count:,} valeurs différentes ; la limite est de {limit}. Sont-ce bien les colonnes des classes ?</translation>
    </message>
    <message>
      <source>'{crs}' is not a coordinate system for {file}. Give {@crs} as in EPSG:27700.</source>
      <translation>« {crs} » n'est pas un système de coordonnées pour {file}. Indiquez {@crs} sous la forme EPSG:27700.</translation>
    </message>
    <message>
      <source>'{it}' is ambiguous: it fits {ids}. {fix}</source>
      <translation>« {it} » est ambigu : il correspond à {ids}. {fix}</translation>
    </message>
    <message>
      <source>'{name}' is a label in several dimensions. Write '{dimension}={name}', say.</source>
      <translation>'{name}' existe dans plusieurs dimensions. Écrivez par exemple '{dimension}={name}'.</translation>
    </message>
    <message>
      <source>'{verdict}' for record {record_id} cannot name a feature.</source>
      <translation>« {verdict} » pour la fiche {record_id} ne peut pas désigner une entité.</translation>
    </message>
    <message>
      <source>'{verdict}' for record {record_id} names no feature.</source>
      <translation>« {verdict} » pour la fiche {record_id} ne nomme aucune entité.</translation>
    </message>
    <message>
      <source>'{verdict}' is not one of {verdicts}.</source>
      <translation>« {verdict} » ne fait pas partie de {verdicts}.</translation>
    </message>
    <message>
      <source>'{what}' is not one of {tables}.</source>
      <translation>« {what} » ne fait pas partie de {tables}.</translation>
    </message>
    <message>
      <source>(all)</source>
      <translation>(toutes)</translation>
    </message>
    <message>
      <source>(automatic)</source>
      <translation>(automatique)</translation>
    </message>
    <message>
      <source>(main tag)</source>
      <translation>(principal)</translation>
    </message>
    <message>
      <source>(no column)</source>
      <translation>(aucune colonne)</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>(aucune)</translation>
    </message>
    <message>
      <source>, against {share} of the rest</source>
      <translation>, contre {share} pour les autres</translation>
    </message>
    <message>
      <source>1. Set up</source>
      <translation>1. Préparer</translation>
    </message>
    <message>
      <source>1:n is a record with several links, and n:1 a shared feature.</source>
      <translation>1:n est une fiche à plusieurs liens, et n:1 une entité partagée.</translation>
    </message>
    <message>
      <source>2. Sample and label</source>
      <translation>2. Échantillonner et annoter</translation>
    </message>
    <message>
      <source>3. Results</source>
      <translation>3. Résultats</translation>
    </message>
    <message>
      <source>; {count:,} unresolved</source>
      <translation> ; non résolues : {count:,}</translation>
    </message>
    <message>
      <source>A PDF can be written only while QGIS is running.</source>
      <translation>Un PDF ne peut être écrit que si QGIS est lancé.</translation>
    </message>
    <message>
      <source>A PDF comes from the plugin in QGIS. Without QGIS, write the report as .html and print it from a browser.</source>
      <translation>Un PDF s'obtient avec l'extension dans QGIS. Sans QGIS, écrivez le rapport en .html et imprimez-le depuis un navigateur.</translation>
    </message>
    <message>
      <source>A challenge is public. Each task has the record's id, location, reason and flags, and nothing else of it unless you pick it here.</source>
      <translation>Un défi est public. Chaque tâche contient l'identifiant, la position, le motif et les signalements de la fiche, et rien d'autre que ce que vous choisissez ici.</translation>
    </message>
    <message>
      <source>A column of the OSM data</source>
      <translation>Une colonne des données OSM</translation>
    </message>
    <message>
      <source>A column of the records</source>
      <translation>Une colonne des fiches</translation>
    </message>
    <message>
      <source>A column of the run</source>
      <translation>Une colonne de l'exécution</translation>
    </message>
    <message>
      <source>A confusion matrix of your own layer needs no study.</source>
      <translation>Une matrice de confusion de votre couche ne demande pas d'étude.</translation>
    </message>
    <message>
      <source>A copy had a later labelling rule, which is now in force as version {version}. Read it; the earlier versions are kept.</source>
      <translation>Une copie avait une règle d'annotation plus récente, désormais en vigueur comme version {version}. Lisez-la ; les versions antérieures sont conservées.</translation>
    </message>
    <message>
      <source>A copy to hand on. It holds every label, with its labeller and note.</source>
      <translation>Une copie à transmettre. Elle contient chaque annotation, avec son annotateur et sa note.</translation>
    </message>
    <message>
      <source>A dashed line encloses a region's records.</source>
      <translation>Une ligne en tirets entoure les fiches d'une région.</translation>
    </message>
    <message>
      <source>A density of points, polygons or a raster, and no other, has a layer.</source>
      <translation>Une densité de points, de polygones ou d'un raster a une couche, et aucune autre n'en a.</translation>
    </message>
    <message>
      <source>A drawn region cannot go round a pole. Use a polygon layer for that.</source>
      <translation>Une région dessinée ne peut pas entourer un pôle. Utilisez pour cela une couche de polygones.</translation>
    </message>
    <message>
      <source>A feature of this name is {distance} away: {key}, then Enter, lists it.</source>
      <translation>Une entité de ce nom est à {distance} : {key}, puis Entrée, l'affiche.</translation>
    </message>
    <message>
      <source>A flag goes with 'same', and is one of {flags}.</source>
      <translation>Un signalement accompagne 'same' et vaut l'un de {flags}.</translation>
    </message>
    <message>
      <source>A floor is a share such as 0.95, not {floor:g}.</source>
      <translation>Un plancher est une part telle que 0.95, pas {floor:g}.</translation>
    </message>
    <message>
      <source>A group of classes needs a name.</source>
      <translation>Un groupe de classes doit avoir un nom.</translation>
    </message>
    <message>
      <source>A judgement takes {judgement:.1f} s and a search {search:.0f} s.</source>
      <translation>Un jugement prend {judgement:.1f} s et une recherche {search:.0f} s.</translation>
    </message>
    <message>
      <source>A label counts once all records before it in a sample's order are done.</source>
      <translation>Une annotation compte dès que toutes les fiches qui la précèdent dans l'ordre d'un échantillon sont faites.</translation>
    </message>
    <message>
      <source>A labeller may name a feature outside this extract, but is not offered one. Where such a counterpart went unnoticed, recall is overstated and duplicates are undercounted.</source>
      <translation>Un annotateur peut désigner une entité hors de cet extrait, mais aucune ne lui est proposée. Si un tel homologue est passé inaperçu, le rappel est surestimé et les doublons sont sous-estimés.</translation>
    </message>
    <message>
      <source>A link is a pair of a record and a feature. Precision is the share of the run's links that are right, and recall the share of the true links that it finds.</source>
      <translation>Un lien est une paire formée d'une fiche et d'une entité. La précision est la part des liens de l'exécution qui sont justes, et le rappel la part des vrais liens qu'elle trouve.</translation>
    </message>
    <message>
      <source>A made-up study with two runs and simulated labels</source>
      <translation>Une étude fictive avec deux exécutions et des annotations simulées</translation>
    </message>
    <message>
      <source>A margin is a share such as 0.05 for 5 points, not {margin:g}.</source>
      <translation>Une marge est une proportion, comme 0,05 pour 5 points, et non {margin:g}.</translation>
    </message>
    <message>
      <source>A number alone is not an OSM id. Write node/{n}, way/{n} or relation/{n}.</source>
      <translation>Un numéro seul n'est pas un identifiant OSM. Écrivez node/{n}, way/{n} ou relation/{n}.</translation>
    </message>
    <message>
      <source>A point layer</source>
      <translation>Une couche de points</translation>
    </message>
    <message>
      <source>A polygon layer's attribute</source>
      <translation>L'attribut d'une couche de polygones</translation>
    </message>
    <message>
      <source>A promise is a share such as 0.95, not {share:g}.</source>
      <translation>Une garantie est une part telle que 0.95, pas {share:g}.</translation>
    </message>
    <message>
      <source>A quick first look</source>
      <translation>Un premier aperçu rapide</translation>
    </message>
    <message>
      <source>A raster, such as a population grid</source>
      <translation>Un raster, tel qu'une grille de population</translation>
    </message>
    <message>
      <source>A record whose label the run has seen speaks for itself, and for no other.</source>
      <translation>Une fiche dont l'exécution a vu l'annotation ne représente qu'elle-même.</translation>
    </message>
    <message>
      <source>A record's ticket is the SHA-256 of SEED:RECORD_ID, and a draw takes the lowest tickets of each of its cells. Only the unbroken start of a draw's labelling order counts, so stopping early cannot bias the result.</source>
      <translation>Le ticket d'une fiche est le SHA-256 de SEED:RECORD_ID, et un tirage prend les plus petits tickets de chacune de ses cellules. Seul le début ininterrompu de son ordre d'annotation compte ; un arrêt anticipé ne biaise donc pas le résultat.</translation>
    </message>
    <message>
      <source>A region needs a name.</source>
      <translation>Une région doit avoir un nom.</translation>
    </message>
    <message>
      <source>A region needs at least three corners.</source>
      <translation>Une région demande au moins trois sommets.</translation>
    </message>
    <message>
      <source>A region's corners must be longitudes and latitudes on the globe.</source>
      <translation>Les sommets d'une région doivent être des longitudes et des latitudes sur le globe.</translation>
    </message>
    <message>
      <source>A regression is a drop of more than {allowed} that chance does not explain, or the loss of all proposals. Undecided means that the estimate may have dropped that far, or that a drop of {large} is not ruled out. Labelling more of the changed records settles it.</source>
      <translation>Une régression est une baisse de plus de {allowed} que le hasard n'explique pas, ou la perte de toutes les propositions. Indécis signifie que l'estimation a pu baisser d'autant, ou qu'une baisse de {large} n'est pas exclue. Annoter davantage de fiches modifiées permet de trancher.</translation>
    </message>
    <message>
      <source>A right link, and a wrong or a missing one too</source>
      <translation>Un lien juste, mais aussi un lien faux ou manquant</translation>
    </message>
    <message>
      <source>A row number names another record once rows are added, removed or sorted, so runs must come from this very file, and labels cannot follow an update.</source>
      <translation>Un numéro de ligne désigne une autre fiche dès que des lignes sont ajoutées, supprimées ou triées. Les exécutions doivent donc venir de ce fichier même, et les verdicts ne peuvent pas suivre une mise à jour.</translation>
    </message>
    <message>
      <source>A run needs a name.</source>
      <translation>Une exécution doit avoir un nom.</translation>
    </message>
    <message>
      <source>A sample is drawn.</source>
      <translation>Un échantillon est tiré.</translation>
    </message>
    <message>
      <source>A sample is for one of {purposes}; not '{purpose}'.</source>
      <translation>Le but d'un échantillon est l'un de {purposes}, et non « {purpose} ».</translation>
    </message>
    <message>
      <source>A score of at least {score} safely gives a {metric} of {target}.</source>
      <translation>Un score d'au moins {score} donne {target} de {metric} de façon sûre.</translation>
    </message>
    <message>
      <source>A score of at most {score} safely gives a {metric} of {target}.</source>
      <translation>Un score d'au plus {score} donne {target} de {metric} de façon sûre.</translation>
    </message>
    <message>
      <source>A sheet cannot hold {count:,} rows. Use .csv or .gpkg.</source>
      <translation>Une feuille ne peut pas contenir {count:,} lignes. Utilisez .csv ou .gpkg.</translation>
    </message>
    <message>
      <source>A square that suits the data</source>
      <translation>Un carré adapté aux données</translation>
    </message>
    <message>
      <source>A stratum with no safe threshold stays as it is.</source>
      <translation>Une strate sans seuil sûr reste telle quelle.</translation>
    </message>
    <message>
      <source>A study counts 'records' or 'links', not '{unit}'.</source>
      <translation>Une étude compte 'records' ou 'links', pas '{unit}'.</translation>
    </message>
    <message>
      <source>A target is a share below 1, such as 0.98, not {target:g}.</source>
      <translation>Une cible est une proportion inférieure à 1, comme 0.98, et non {target:g}.</translation>
    </message>
    <message>
      <source>A threshold for each stratum too</source>
      <translation>Aussi un seuil par strate</translation>
    </message>
    <message>
      <source>A threshold must be a finite number.</source>
      <translation>Un seuil doit être un nombre fini.</translation>
    </message>
    <message>
      <source>A tighter threshold lowers precision by more than chance explains. Either the score is read the wrong way round, or the labels are inconsistent.</source>
      <translation>Un seuil plus strict fait baisser la précision plus que le hasard ne l'explique. Soit le score est lu à l'envers, soit les annotations sont incohérentes.</translation>
    </message>
    <message>
      <source>A wider search would hold more than {limit:,} features, too many to look through. Look for the name instead.</source>
      <translation>Une recherche plus large contiendrait plus de {limit:,} entités, trop pour les parcourir. Cherchez plutôt le nom.</translation>
    </message>
    <message>
      <source>A {kind} is not a path, a DataFrame or an Arrow table.</source>
      <translation>Une valeur de type {kind} n'est ni un chemin, ni un DataFrame, ni une table Arrow.</translation>
    </message>
    <message>
      <source>About ten minutes, for overall figures</source>
      <translation>Environ dix minutes, pour les mesures globales</translation>
    </message>
    <message>
      <source>About {count:,} more labels might find one.</source>
      <translation>Environ {count:,} annotations de plus pourraient en trouver un.</translation>
    </message>
    <message>
      <source>Accepts a run as the baseline. Every check then measures against it, so that small drops add up. It cannot be changed or removed until it is unpinned.</source>
      <translation>Accepte une exécution comme référence. Chaque contrôle se mesure alors à elle, pour que les petites baisses s'additionnent. Elle ne peut être ni modifiée ni supprimée tant qu'elle est épinglée.</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Exactitude</translation>
    </message>
    <message>
      <source>Accuracy {figure}</source>
      <translation>Exactitude {figure}</translation>
    </message>
    <message>
      <source>Actual</source>
      <translation>Réel</translation>
    </message>
    <message>
      <source>Add a baseline run</source>
      <translation>Ajouter une exécution de référence</translation>
    </message>
    <message>
      <source>Add a layer</source>
      <translation>Ajouter une couche</translation>
    </message>
    <message>
      <source>Add a layer from a file</source>
      <translation>Ajouter une couche depuis un fichier</translation>
    </message>
    <message>
      <source>Add a run</source>
      <translation>Ajouter une exécution</translation>
    </message>
    <message>
      <source>Add a run on the Set up tab, and then draw a sample.</source>
      <translation>Ajoutez une exécution sous Préparer, puis tirez un échantillon.</translation>
    </message>
    <message>
      <source>Add a run…</source>
      <translation>Ajouter…</translation>
    </message>
    <message>
      <source>Add another layer or file</source>
      <translation>Ajouter une autre couche ou un autre fichier</translation>
    </message>
    <message>
      <source>Add the run</source>
      <translation>Ajouter l'exécution</translation>
    </message>
    <message>
      <source>Added records that join the sample: {count:,}.</source>
      <translation>Fiches ajoutées qui entrent dans l'échantillon : {count:,}.</translation>
    </message>
    <message>
      <source>Added {count:,} blind answers; {known}.</source>
      <translation>Réponses à l'aveugle ajoutées : {count:,} ; {known}.</translation>
    </message>
    <message>
      <source>Added {count:,} verdicts, of {total:,} in the file.</source>
      <translation>Verdicts ajoutés : {count:,}, sur {total:,} dans le fichier.</translation>
    </message>
    <message>
      <source>Added {count} blind answer; {known}.</source>
      <translation>Réponse à l'aveugle ajoutée : {count} ; {known}.</translation>
    </message>
    <message>
      <source>Added {count} verdict, of {total:,} in the file.</source>
      <translation>{count} verdict ajouté, sur {total:,} dans le fichier.</translation>
    </message>
    <message>
      <source>Adding the run</source>
      <translation>Ajout de l'exécution</translation>
    </message>
    <message>
      <source>Adding the {count:,} unmatched records to OSM would create {duplicates}.</source>
      <translation>Ajouter à OSM les {count:,} fiches non appariées créerait {duplicates}.</translation>
    </message>
    <message>
      <source>Adding the {count} unmatched record to OSM would create {duplicates}.</source>
      <translation>Ajouter à OSM {count} fiche non appariée créerait {duplicates}.</translation>
    </message>
    <message>
      <source>Adds verdicts from a table of record_id, osm_id and verdict (same, different, none or unsure): all of them, or none if a row is bad. Importing a table again adds nothing. A table with no verdicts lists true pairs.</source>
      <translation>Ajoute les verdicts d'une table de record_id, osm_id et verdict (same, different, none ou unsure) : tous, ou aucun si une ligne est incorrecte. Réimporter une table n'ajoute rien. Une table sans verdicts liste des paires vraies.</translation>
    </message>
    <message>
      <source>After this draw, with what was drawn before</source>
      <translation>Après ce tirage, avec les tirages précédents</translation>
    </message>
    <message>
      <source>Against run {run}, the check {outcome} {places}.</source>
      <translation>Face à l'exécution {run}, le contrôle {outcome} {places}.</translation>
    </message>
    <message>
      <source>Against run {run}, the check {outcome}.</source>
      <translation>Face à l'exécution {run}, le contrôle {outcome}.</translation>
    </message>
    <message>
      <source>Against run {run}, the check {outcome}: the two propose the same for every record.</source>
      <translation>Face à l'exécution {run}, le contrôle {outcome} : les deux proposent la même chose pour chaque fiche.</translation>
    </message>
    <message>
      <source>Against the pinned run '{run}': {result}{where}.</source>
      <translation>Face à l'exécution épinglée '{run}' : {result}{where}.</translation>
    </message>
    <message>
      <source>Against the threshold, with 95% intervals</source>
      <translation>Selon le seuil, avec intervalles à 95%</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>Accord</translation>
    </message>
    <message>
      <source>Agreement…</source>
      <translation>Accord…</translation>
    </message>
    <message>
      <source>All</source>
      <translation>Tous</translation>
    </message>
    <message>
      <source>All OSM features with their claims…</source>
      <translation>Toutes les entités OSM avec leurs appariements…</translation>
    </message>
    <message>
      <source>All classes…</source>
      <translation>Toutes les classes…</translation>
    </message>
    <message>
      <source>All labelled records</source>
      <translation>Toutes les fiches annotées</translation>
    </message>
    <message>
      <source>All records</source>
      <translation>Toutes les fiches</translation>
    </message>
    <message>
      <source>All records in the stratum</source>
      <translation>Toutes les fiches de la strate</translation>
    </message>
    <message>
      <source>All records of that slice</source>
      <translation>Toutes les fiches de ce segment</translation>
    </message>
    <message>
      <source>All records of this slice, labelled or not</source>
      <translation>Toutes les fiches de ce segment, annotées ou non</translation>
    </message>
    <message>
      <source>All records with their strata…</source>
      <translation>Toutes les fiches avec leurs strates…</translation>
    </message>
    <message>
      <source>All work</source>
      <translation>Travail total</translation>
    </message>
    <message>
      <source>All {count:,}</source>
      <translation>Les {count:,}</translation>
    </message>
    <message>
      <source>Also proposed for: {names}</source>
      <translation>Également proposé pour : {names}</translation>
    </message>
    <message>
      <source>Always review</source>
      <translation>Toujours vérifier</translation>
    </message>
    <message>
      <source>An answer may take {likely:,} labels: {flawless:,} with no error, {most:,} at most.</source>
      <translation>Une réponse peut demander {likely:,} annotations : {flawless:,} sans erreur, {most:,} au plus.</translation>
    </message>
    <message>
      <source>An estimated {share}</source>
      <translation>Selon l'estimation, {share}</translation>
    </message>
    <message>
      <source>An open record is unsure, or awaits a judgement. Precision and recall count it as wrong, and the intervals allow for its being right.</source>
      <translation>Une fiche ouverte est incertaine ou attend un jugement. La précision et le rappel la comptent comme fausse, et les intervalles admettent qu'elle soit juste.</translation>
    </message>
    <message>
      <source>An unexpected error stopped the work: {error}</source>
      <translation>Une erreur inattendue a interrompu le travail : {error}</translation>
    </message>
    <message>
      <source>Another feature lies nearer the record</source>
      <translation>Une autre entité est plus proche de la fiche</translation>
    </message>
    <message>
      <source>Another program has just changed the study. Try again.</source>
      <translation>Un autre programme vient de modifier l'étude. Réessayez.</translation>
    </message>
    <message>
      <source>Another proposal: the same?</source>
      <translation>Autre proposition : le même ?</translation>
    </message>
    <message>
      <source>Another record lies nearer the feature</source>
      <translation>Une autre fiche est plus proche de l'entité</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Réponse</translation>
    </message>
    <message>
      <source>Answered</source>
      <translation>Réponses</translation>
    </message>
    <message>
      <source>Answered. Answer again to correct it.</source>
      <translation>Déjà répondu. Répondez pour corriger.</translation>
    </message>
    <message>
      <source>Answers can still be revisited.</source>
      <translation>Les réponses peuvent encore être revues.</translation>
    </message>
    <message>
      <source>Answers signed '{name}' contradict each other. If two people share that name, give each their own: under one name, a later answer is taken for a correction.</source>
      <translation>Des réponses signées « {name} » se contredisent. Si deux personnes partagent ce nom, donnez à chacune le sien : sous un même nom, une réponse ultérieure passe pour une correction.</translation>
    </message>
    <message>
      <source>Appendix: every stratum</source>
      <translation>Annexe : toutes les strates</translation>
    </message>
    <message>
      <source>Apply each stratum's, as a new run with this name</source>
      <translation>Appliquer ceux des strates, dans une nouvelle exécution de ce nom</translation>
    </message>
    <message>
      <source>Apply these, as a new run</source>
      <translation>Les appliquer dans une nouvelle exécution</translation>
    </message>
    <message>
      <source>Apply to the run</source>
      <translation>Appliquer à l'exécution</translation>
    </message>
    <message>
      <source>Are all links right and complete?</source>
      <translation>Liens tous justes et complets ?</translation>
    </message>
    <message>
      <source>Are all these missing from OSM?</source>
      <translation>Toutes absentes d'OSM ?</translation>
    </message>
    <message>
      <source>Are its links right and complete?</source>
      <translation>Ses liens : justes et complets ?</translation>
    </message>
    <message>
      <source>Are the marked links right?</source>
      <translation>Liens marqués justes ?</translation>
    </message>
    <message>
      <source>Are these the same?</source>
      <translation>Est-ce le même ?</translation>
    </message>
    <message>
      <source>As the data says</source>
      <translation>Comme l'indiquent les données</translation>
    </message>
    <message>
      <source>As the run has them: 1:n is a record with several links, n:1 a record whose feature is linked to others too, and n:m is both.</source>
      <translation>Selon l'exécution : 1:n est une fiche à plusieurs liens, n:1 une fiche dont l'entité est aussi liée à d'autres, et n:m les deux.</translation>
    </message>
    <message>
      <source>Asks</source>
      <translation>Demande</translation>
    </message>
    <message>
      <source>At other thresholds</source>
      <translation>À d'autres seuils</translation>
    </message>
    <message>
      <source>At present</source>
      <translation>Actuellement</translation>
    </message>
    <message>
      <source>Attribute</source>
      <translation>Attribut</translation>
    </message>
    <message>
      <source>Automatic; or type numbers, such as 10 100</source>
      <translation>Automatique ; ou des nombres, comme 5 20 80</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Retour</translation>
    </message>
    <message>
      <source>Back to the queue</source>
      <translation>Revenir à la file</translation>
    </message>
    <message>
      <source>Back to {score}</source>
      <translation>Revenir à {score}</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Bande</translation>
    </message>
    <message>
      <source>Band names</source>
      <translation>Noms des niveaux</translation>
    </message>
    <message>
      <source>Base layer: {name}</source>
      <translation>Fond de carte : {name}</translation>
    </message>
    <message>
      <source>Baseline</source>
      <translation>Référence</translation>
    </message>
    <message>
      <source>Baseline proposed</source>
      <translation>Proposition de la référence</translation>
    </message>
    <message>
      <source>Baseline run</source>
      <translation>Exécution de référence</translation>
    </message>
    <message>
      <source>Baseline run (the pinned one if empty)</source>
      <translation>Exécution de référence (si vide, celle qui est épinglée)</translation>
    </message>
    <message>
      <source>Basemap</source>
      <translation>Fond de carte</translation>
    </message>
    <message>
      <source>Below is this run minus the baseline in percentage points, with {level} intervals, measured on the same records. Above zero is better.</source>
      <translation>Ci-dessous figure cette exécution moins la référence, en points de pourcentage, avec des intervalles à {level}, mesurée sur les mêmes fiches. Au-dessus de zéro, c'est mieux.</translation>
    </message>
    <message>
      <source>Below, precision, recall and F1 are weighted, and the four counts are raw.</source>
      <translation>Ci-dessous, la précision, le rappel et F1 sont pondérés, et les quatre effectifs sont bruts.</translation>
    </message>
    <message>
      <source>Best of {count} within {radius}:</source>
      <translation>Meilleure sur {count} à {radius} :</translation>
    </message>
    <message>
      <source>Best other within {radius}:</source>
      <translation>Meilleure autre à {radius} :</translation>
    </message>
    <message>
      <source>Best possible recall</source>
      <translation>Meilleur rappel possible</translation>
    </message>
    <message>
      <source>Beta must be above 0, not {beta:g}.</source>
      <translation>Bêta doit être supérieur à 0, et non valoir {beta:g}.</translation>
    </message>
    <message>
      <source>Beta, for F-beta</source>
      <translation>Bêta, pour F-bêta</translation>
    </message>
    <message>
      <source>Blind</source>
      <translation>À l'aveugle</translation>
    </message>
    <message>
      <source>Blind second pass</source>
      <translation>Seconde passe à l'aveugle</translation>
    </message>
    <message>
      <source>Blind second pass…</source>
      <translation>Seconde passe à l'aveugle…</translation>
    </message>
    <message>
      <source>Brackets hold {level} confidence intervals, which allow for the luck of the draw but not for mistakes in labelling.</source>
      <translation>Les parenthèses donnent des intervalles de confiance à {level}, qui tiennent compte du hasard du tirage, mais pas des erreurs d'annotation.</translation>
    </message>
    <message>
      <source>Break the scores down</source>
      <translation>Ventiler les mesures</translation>
    </message>
    <message>
      <source>Breaks</source>
      <translation>Bornes</translation>
    </message>
    <message>
      <source>Bring OSM XML to keep sites, ways that lack nodes, and outlines of multipolygons.</source>
      <translation>Fournissez du XML OSM pour garder les sites, les chemins sans nœuds et les contours de multipolygones.</translation>
    </message>
    <message>
      <source>Broken</source>
      <translation>Dégradations</translation>
    </message>
    <message>
      <source>Broken since {run}</source>
      <translation>Dégradées depuis {run}</translation>
    </message>
    <message>
      <source>Browse to a file</source>
      <translation>Parcourir les fichiers</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>Bâtiments</translation>
    </message>
    <message>
      <source>By class</source>
      <translation>Par classe</translation>
    </message>
    <message>
      <source>By density</source>
      <translation>Par densité</translation>
    </message>
    <message>
      <source>By kind of match</source>
      <translation>Par type d'appariement</translation>
    </message>
    <message>
      <source>By length or area</source>
      <translation>Par longueur ou surface</translation>
    </message>
    <message>
      <source>By link, every pair of a record and a feature counts. By record, only each record's best link does.</source>
      <translation>Par lien, chaque paire d'une fiche et d'une entité compte. Par fiche, seul le meilleur lien de chacune compte.</translation>
    </message>
    <message>
      <source>By record</source>
      <translation>Par fiche</translation>
    </message>
    <message>
      <source>By record, only each record's best link is scored. By link, every row that passes the threshold is, which is the default for lines and polygons. Every label is kept.</source>
      <translation>Par fiche, seul le meilleur lien de chacune est évalué. Par lien, chaque ligne qui atteint le seuil l'est ; c'est le choix par défaut pour les lignes et les polygones. Toutes les annotations sont conservées.</translation>
    </message>
    <message>
      <source>By record, with only each one's best link, {figures}.</source>
      <translation>Par fiche, avec le seul meilleur lien de chacune, on obtient {figures}.</translation>
    </message>
    <message>
      <source>By size, each record weighs its length or area, shared equally among its links.</source>
      <translation>Par taille, chaque fiche pèse sa longueur ou sa surface, répartie également entre ses liens.</translation>
    </message>
    <message>
      <source>By stratum</source>
      <translation>Par strate</translation>
    </message>
    <message>
      <source>By the polygon that a record lies in</source>
      <translation>Par le polygone qui contient la fiche</translation>
    </message>
    <message>
      <source>By the regions drawn in the dock</source>
      <translation>Par les régions dessinées dans le panneau</translation>
    </message>
    <message>
      <source>By these regions</source>
      <translation>Par ces régions</translation>
    </message>
    <message>
      <source>By this column of the records</source>
      <translation>Par cette colonne des fiches</translation>
    </message>
    <message>
      <source>By whether a record has a name</source>
      <translation>Selon qu'une fiche a un nom ou non</translation>
    </message>
    <message>
      <source>By {dimension}</source>
      <translation>Par {dimension}</translation>
    </message>
    <message>
      <source>By {name}</source>
      <translation>Par {name}</translation>
    </message>
    <message>
      <source>By: {name}</source>
      <translation>Par : {name}</translation>
    </message>
    <message>
      <source>CRS</source>
      <translation>SCR</translation>
    </message>
    <message>
      <source>CRS of the OSM data</source>
      <translation>SCR des données OSM</translation>
    </message>
    <message>
      <source>CRS of the records</source>
      <translation>SCR des fiches</translation>
    </message>
    <message>
      <source>Calibrate a threshold</source>
      <translation>Calibrer un seuil</translation>
    </message>
    <message>
      <source>Can you decide now?</source>
      <translation>Pouvez-vous trancher maintenant ?</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Cancelled; nothing was changed.</source>
      <translation>Annulé ; rien n'a été modifié.</translation>
    </message>
    <message>
      <source>Cancelling…</source>
      <translation>Annulation…</translation>
    </message>
    <message>
      <source>Candidate radius</source>
      <translation>Rayon de recherche des candidats</translation>
    </message>
    <message>
      <source>Candidates</source>
      <translation>Candidats</translation>
    </message>
    <message>
      <source>Candidates ranked: {count:,}</source>
      <translation>Candidats classés : {count:,}</translation>
    </message>
    <message>
      <source>Carrying over run '{name}'</source>
      <translation>Report de l'exécution « {name} »</translation>
    </message>
    <message>
      <source>Carrying over the sample</source>
      <translation>Report de l'échantillon</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>Défi</translation>
    </message>
    <message>
      <source>Change in precision</source>
      <translation>Variation de la précision</translation>
    </message>
    <message>
      <source>Change in recall</source>
      <translation>Variation du rappel</translation>
    </message>
    <message>
      <source>Change the study</source>
      <translation>Modifier l’étude</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>Modifiées</translation>
    </message>
    <message>
      <source>Changes by stratum</source>
      <translation>Variations par strate</translation>
    </message>
    <message>
      <source>Changing the threshold</source>
      <translation>Modification du seuil</translation>
    </message>
    <message>
      <source>Changing what is counted</source>
      <translation>Changement de ce qui est compté</translation>
    </message>
    <message>
      <source>Check every run against this one, so that small drops add up</source>
      <translation>Comparer chaque exécution à celle-ci, pour que les petites baisses s'additionnent</translation>
    </message>
    <message>
      <source>Check for regressions</source>
      <translation>Contrôler les régressions</translation>
    </message>
    <message>
      <source>Check that the extract covers the records, and the coordinate system ({@crs}).</source>
      <translation>Vérifiez que l'extrait couvre les fiches, ainsi que le système de coordonnées ({@crs}).</translation>
    </message>
    <message>
      <source>Checking that tightening helps</source>
      <translation>Vérification de l'effet d'un seuil plus strict</translation>
    </message>
    <message>
      <source>Checking the labels</source>
      <translation>Vérification des annotations</translation>
    </message>
    <message>
      <source>Choose a layer, its column of true classes, and the one to check.</source>
      <translation>Choisissez une couche, sa colonne des classes réelles et celle à contrôler.</translation>
    </message>
    <message>
      <source>Choose a layer, or browse…</source>
      <translation>Choisir une couche, ou parcourir…</translation>
    </message>
    <message>
      <source>Choose either or both. Every label is kept, and only those that the change puts in doubt are asked again. The study now uses {records} and {osm}.</source>
      <translation>Choisissez l'un, l'autre ou les deux. Toutes les annotations sont conservées ; seules celles que le changement met en doute sont redemandées. L'étude utilise actuellement {records} et {osm}.</translation>
    </message>
    <message>
      <source>Choose newer records, newer OSM data or both.</source>
      <translation>Choisissez des fiches plus récentes, des données OSM plus récentes ou les deux.</translation>
    </message>
    <message>
      <source>Choose the OSM data around the records.</source>
      <translation>Choisissez les données OSM autour des fiches.</translation>
    </message>
    <message>
      <source>Choose the matcher's output.</source>
      <translation>Choisissez la sortie de l'apparieur.</translation>
    </message>
    <message>
      <source>Choose the matcher's output. The labels so far count for it.</source>
      <translation>Choisissez la sortie de l'apparieur. Les annotations actuelles comptent pour elle.</translation>
    </message>
    <message>
      <source>Choose the records: the data that you match to OSM.</source>
      <translation>Choisissez les fiches : les données que vous appariez à OSM.</translation>
    </message>
    <message>
      <source>Choose where the study goes</source>
      <translation>Choisir l'emplacement de l'étude</translation>
    </message>
    <message>
      <source>Chosen record</source>
      <translation>Fiche choisie</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Classe</translation>
    </message>
    <message>
      <source>Class column</source>
      <translation>Colonne de la classe</translation>
    </message>
    <message>
      <source>Class from</source>
      <translation>Classe d'après</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Classes</translation>
    </message>
    <message>
      <source>Clear marks and finds, or return to the queue</source>
      <translation>Effacer marques et résultats, ou revenir à la file</translation>
    </message>
    <message>
      <source>Click a box and press the new key. The digits 1 to 9 pick a candidate.</source>
      <translation>Cliquez dans une case et appuyez sur la nouvelle touche. Les chiffres 1 à 9 choisissent un candidat.</translation>
    </message>
    <message>
      <source>Click a stratum to see it on the map</source>
      <translation>Cliquez sur une strate pour la voir sur la carte</translation>
    </message>
    <message>
      <source>Click each corner, then right-click. Backspace takes one back.</source>
      <translation>Cliquez sur chaque sommet, puis clic droit. Retour arrière en retire un.</translation>
    </message>
    <message>
      <source>Click to mark; {key} marks all on it</source>
      <translation>Clic pour marquer ; {key} : tout</translation>
    </message>
    <message>
      <source>Close QGIS, open the OSGeo4W Shell from the Start menu and run:</source>
      <translation>Fermez QGIS, ouvrez OSGeo4W Shell depuis le menu Démarrer et exécutez :</translation>
    </message>
    <message>
      <source>Close the list</source>
      <translation>Fermer la liste</translation>
    </message>
    <message>
      <source>Close the study</source>
      <translation>Fermer l'étude</translation>
    </message>
    <message>
      <source>Colleagues</source>
      <translation>Collègues</translation>
    </message>
    <message>
      <source>Colour the map by</source>
      <translation>Colorer la carte selon</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Colonne</translation>
    </message>
    <message>
      <source>Column '{column}' holds the records' ids or locations, so it cannot be left out.</source>
      <translation>La colonne '{column}' contient les identifiants ou les positions des fiches et ne peut donc pas être exclue.</translation>
    </message>
    <message>
      <source>Column '{column}' must hold numbers, not {values}.</source>
      <translation>La colonne « {column} » doit contenir des nombres, et non {values}.</translation>
    </message>
    <message>
      <source>Column of predicted classes</source>
      <translation>Colonne des classes prédites</translation>
    </message>
    <message>
      <source>Column of true classes</source>
      <translation>Colonne des classes réelles</translation>
    </message>
    <message>
      <source>Column to slice by, in place of a search</source>
      <translation>Colonne de découpage, au lieu d'une recherche</translation>
    </message>
    <message>
      <source>Column with latitude, longitude</source>
      <translation>Colonne avec latitude, longitude</translation>
    </message>
    <message>
      <source>Columns of the records</source>
      <translation>Colonnes des fiches</translation>
    </message>
    <message>
      <source>Columns that the study still holds</source>
      <translation>Colonnes que l'étude contient encore</translation>
    </message>
    <message>
      <source>Columns to leave out</source>
      <translation>Colonnes à exclure</translation>
    </message>
    <message>
      <source>Columns to leave out, separated by ;</source>
      <translation>Colonnes à exclure, séparées par ;</translation>
    </message>
    <message>
      <source>Columns to publish</source>
      <translation>Colonnes à publier</translation>
    </message>
    <message>
      <source>Columns to publish, separated by ;</source>
      <translation>Colonnes à publier, séparées par ;</translation>
    </message>
    <message>
      <source>Columns, separated by ;</source>
      <translation>Colonnes, séparées par ;</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparer</translation>
    </message>
    <message>
      <source>Compare any two columns…</source>
      <translation>Comparer deux colonnes…</translation>
    </message>
    <message>
      <source>Compare the next candidate</source>
      <translation>Comparer le candidat suivant</translation>
    </message>
    <message>
      <source>Compare the previous candidate</source>
      <translation>Comparer le candidat précédent</translation>
    </message>
    <message>
      <source>Compare with run {run}</source>
      <translation>Comparer à l'exécution {run}</translation>
    </message>
    <message>
      <source>Compared '{predicted}' with '{actual}' in {count:,} rows.</source>
      <translation>« {predicted} » a été comparé à « {actual} » sur {count:,} lignes.</translation>
    </message>
    <message>
      <source>Compared '{predicted}' with '{actual}' in {count} row.</source>
      <translation>« {predicted} » a été comparé à « {actual} » sur {count} ligne.</translation>
    </message>
    <message>
      <source>Compared with run {run}</source>
      <translation>Comparaison avec l'exécution {run}</translation>
    </message>
    <message>
      <source>Compares a run with a baseline, for precision and recall, overall and in every stratum. The result is pass, regression or undecided; differences are the run minus the baseline. Failing stops a model and makes qgis_process exit with an error, after the files are written. To fail on undecided is to fail on a regression too.</source>
      <translation>Compare une exécution à une référence, en précision et en rappel, globalement et dans chaque strate. Le résultat est pass, regression ou undecided ; les écarts sont l'exécution moins la référence. Un échec arrête un modèle et termine qgis_process en erreur, une fois les fichiers écrits. Échouer sur undecided, c'est échouer aussi sur regression.</translation>
    </message>
    <message>
      <source>Compares two columns of any layer or table, and needs no study. The matrix has a row for each pair of classes that occurs.</source>
      <translation>Compare deux colonnes d'une couche ou d'une table, sans avoir besoin d'étude. La matrice a une ligne par paire de classes présente.</translation>
    </message>
    <message>
      <source>Comparing it with the baseline</source>
      <translation>Comparaison avec la référence</translation>
    </message>
    <message>
      <source>Comparing needs a second run. Add one under Set up: it is scored from the labels that you have, and only its new proposals are left to judge.</source>
      <translation>Comparer demande une seconde exécution. Ajoutez-en une sous Préparer : elle est évaluée avec vos annotations, et seules ses nouvelles propositions restent à juger.</translation>
    </message>
    <message>
      <source>Comparing the classes</source>
      <translation>Comparaison des classes</translation>
    </message>
    <message>
      <source>Complete it from the OSM tag</source>
      <translation>Compléter d'après le tag OSM</translation>
    </message>
    <message>
      <source>Confidence of the intervals</source>
      <translation>Niveau de confiance des intervalles</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Confirmer</translation>
    </message>
    <message>
      <source>Confirm a screen of easy records</source>
      <translation>Confirmer un écran de fiches faciles</translation>
    </message>
    <message>
      <source>Confirm {kept} of {total} ({key})</source>
      <translation>Confirmer {kept} sur {total} ({key})</translation>
    </message>
    <message>
      <source>Conflation QA needs Python libraries that in this QGIS are missing, too old or broken: {libraries}.</source>
      <translation>Conflation QA a besoin de bibliothèques Python qui, dans ce QGIS, sont absentes, trop anciennes ou défectueuses : {libraries}.</translation>
    </message>
    <message>
      <source>Conflation QA: the manual</source>
      <translation>Conflation QA : le manuel</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Matrice de confusion</translation>
    </message>
    <message>
      <source>Confusion matrix of two columns</source>
      <translation>Matrice de confusion de deux colonnes</translation>
    </message>
    <message>
      <source>Contains data © OpenStreetMap contributors, available under the Open Database License:</source>
      <translation>Contient des données © les contributeurs d'OpenStreetMap, disponibles sous l'Open Database License :</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Sommaire</translation>
    </message>
    <message>
      <source>Copies</source>
      <translation>Copies</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copie</translation>
    </message>
    <message>
      <source>Copy a study</source>
      <translation>Copier une étude</translation>
    </message>
    <message>
      <source>Copy the command</source>
      <translation>Copier la commande</translation>
    </message>
    <message>
      <source>Copy the summary as Markdown</source>
      <translation>Copier le résumé en Markdown</translation>
    </message>
    <message>
      <source>Copy the summary as wiki text</source>
      <translation>Copier le résumé en texte wiki</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>Compter</translation>
    </message>
    <message>
      <source>Count records or links</source>
      <translation>Compter les fiches ou les liens</translation>
    </message>
    <message>
      <source>Counted</source>
      <translation>Décompte</translation>
    </message>
    <message>
      <source>Counted in</source>
      <translation>Comptée dans</translation>
    </message>
    <message>
      <source>Counterpart or proposal: {name}</source>
      <translation>Homologue ou proposition : {name}</translation>
    </message>
    <message>
      <source>Counterpart: {actual}; proposed: {predicted}</source>
      <translation>Homologue : {actual} ; proposé : {predicted}</translation>
    </message>
    <message>
      <source>Counterpart: {ids}</source>
      <translation>Homologue : {ids}</translation>
    </message>
    <message>
      <source>Counting the outcomes</source>
      <translation>Décompte des issues</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>Comptage…</translation>
    </message>
    <message>
      <source>Counts are of labels; percentages are weighted.</source>
      <translation>Les effectifs comptent les annotations ; les pourcentages sont pondérés.</translation>
    </message>
    <message>
      <source>Create a study</source>
      <translation>Créer une étude</translation>
    </message>
    <message>
      <source>Create the study</source>
      <translation>Créer l'étude</translation>
    </message>
    <message>
      <source>Creating the study</source>
      <translation>Création de l'étude</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Decide</source>
      <translation>Décider</translation>
    </message>
    <message>
      <source>Decide on every record</source>
      <translation>Décider de chaque fiche</translation>
    </message>
    <message>
      <source>Decide on run '{name}' first, so that it has a review pile.</source>
      <translation>Décidez d'abord pour l'exécution « {name} », afin qu'elle ait une pile à vérifier.</translation>
    </message>
    <message>
      <source>Decision</source>
      <translation>Décision</translation>
    </message>
    <message>
      <source>Decision column</source>
      <translation>Colonne de la décision</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Delete the region</source>
      <translation>Supprimer la région</translation>
    </message>
    <message>
      <source>Delete {name}? All labels stay.</source>
      <translation>Supprimer {name} ? Toutes les annotations restent.</translation>
    </message>
    <message>
      <source>Demo map</source>
      <translation>Carte de démo</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>Densité</translation>
    </message>
    <message>
      <source>Density ({unit}) is {spans}.</source>
      <translation>Densité ({unit}) : {spans}.</translation>
    </message>
    <message>
      <source>Density bands</source>
      <translation>Niveaux de densité</translation>
    </message>
    <message>
      <source>Density breaks must be numbers in rising order, such as 10 and 100.</source>
      <translation>Les bornes de densité doivent être des nombres croissants, comme 10 et 100.</translation>
    </message>
    <message>
      <source>Density breaks, separated by spaces</source>
      <translation>Bornes de densité, séparées par des espaces</translation>
    </message>
    <message>
      <source>Density from a raster</source>
      <translation>Densité d'après un raster</translation>
    </message>
    <message>
      <source>Density from points or polygons</source>
      <translation>Densité d'après des points ou des polygones</translation>
    </message>
    <message>
      <source>Density is of records, features, points, polygons or a raster.</source>
      <translation>Une densité provient de fiches, d'entités, de points, de polygones ou d'un raster.</translation>
    </message>
    <message>
      <source>Density of</source>
      <translation>Densité d'après</translation>
    </message>
    <message>
      <source>Density of the OSM features</source>
      <translation>Densité des entités OSM</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Détails</translation>
    </message>
    <message>
      <source>Diagnose errors</source>
      <translation>Diagnostiquer les erreurs</translation>
    </message>
    <message>
      <source>Differences</source>
      <translation>Écarts</translation>
    </message>
    <message>
      <source>Different</source>
      <translation>Différent</translation>
    </message>
    <message>
      <source>Disagreements settled: {settled:,}. Left: {left:,}.</source>
      <translation>Désaccords tranchés : {settled:,}. Restants : {left:,}.</translation>
    </message>
    <message>
      <source>Disagreements to settle: {count:,}. Until then they count as unsure.</source>
      <translation>Désaccords à trancher : {count:,}. D'ici là, ils comptent comme incertains.</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Distance in metres</source>
      <translation>Distance en mètres</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fait</translation>
    </message>
    <message>
      <source>Drag corners or midpoints. Right-click a corner to remove it.</source>
      <translation>Déplacez sommets ou milieux. Un clic droit supprime un sommet.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Tirer</translation>
    </message>
    <message>
      <source>Draw a sample</source>
      <translation>Tirer un échantillon</translation>
    </message>
    <message>
      <source>Draw a sample first.</source>
      <translation>Tirez d'abord un échantillon.</translation>
    </message>
    <message>
      <source>Draw {count:,}</source>
      <translation>Tirer {count:,}</translation>
    </message>
    <message>
      <source>Drawing the next round</source>
      <translation>Tirage du tour suivant</translation>
    </message>
    <message>
      <source>Drawing the sample</source>
      <translation>Tirage de l'échantillon</translation>
    </message>
    <message>
      <source>Drawing tickets</source>
      <translation>Tirage des tickets</translation>
    </message>
    <message>
      <source>Drawn</source>
      <translation>Tirées</translation>
    </message>
    <message>
      <source>Drawn from all records</source>
      <translation>Tiré parmi toutes les fiches</translation>
    </message>
    <message>
      <source>Draws</source>
      <translation>Tirages</translation>
    </message>
    <message>
      <source>Draws a seeded sample for a run, or tops one up. Every label is kept. Give one of a size for each stratum's sample to reach, a margin, a time or a target; with none, it is a first look. Run it again with the same margin or target to see how far you are.</source>
      <translation>Tire un échantillon reproductible pour une exécution, ou le complète. Toutes les annotations sont conservées. Indiquez une taille par strate, une marge, une durée ou une cible ; sinon, c'est un premier aperçu. Relancez avec la même marge ou cible pour voir où vous en êtes.</translation>
    </message>
    <message>
      <source>Drew the only changed record.</source>
      <translation>La seule fiche modifiée a été tirée.</translation>
    </message>
    <message>
      <source>Drew {count:,} records, making {total:,}.</source>
      <translation>{count:,} fiches tirées, soit {total:,} en tout.</translation>
    </message>
    <message>
      <source>Drew {count:,} records.</source>
      <translation>{count:,} fiches tirées.</translation>
    </message>
    <message>
      <source>Drew {count} record, making {total:,}.</source>
      <translation>{count} fiche tirée, soit {total:,} en tout.</translation>
    </message>
    <message>
      <source>Drew {count} record.</source>
      <translation>{count} fiche tirée.</translation>
    </message>
    <message>
      <source>Drew {drawn:,} of the {count:,} changed records, in {strata}.</source>
      <translation>Tirage de {drawn:,} des {count:,} fiches modifiées, dans {strata}.</translation>
    </message>
    <message>
      <source>Drop columns</source>
      <translation>Supprimer des colonnes</translation>
    </message>
    <message>
      <source>Drop that is allowed</source>
      <translation>Baisse tolérée</translation>
    </message>
    <message>
      <source>Drop that is allowed in precision alone</source>
      <translation>Baisse admise pour la seule précision</translation>
    </message>
    <message>
      <source>Drop that is allowed in recall alone</source>
      <translation>Baisse admise pour le seul rappel</translation>
    </message>
    <message>
      <source>Drop the threshold of the replaced run</source>
      <translation>Abandonner le seuil de l'exécution remplacée</translation>
    </message>
    <message>
      <source>Drop this answer</source>
      <translation>Abandonner la réponse</translation>
    </message>
    <message>
      <source>Duplicates</source>
      <translation>Doublons</translation>
    </message>
    <message>
      <source>Duplicates if the unmatched records were added</source>
      <translation>Doublons si les fiches non appariées étaient ajoutées</translation>
    </message>
    <message>
      <source>Duplicates now</source>
      <translation>Doublons actuels</translation>
    </message>
    <message>
      <source>Each estimate is followed by its {level} interval and its raw counts, right out of labelled. Where they are plotted, the dot is the estimate, the bar the interval and the tick the overall figure.</source>
      <translation>Chaque estimation est suivie de son intervalle à {level} et de ses effectifs bruts, justes sur annotées. Sur le graphique, le point est l'estimation, la barre l'intervalle et le trait la mesure globale.</translation>
    </message>
    <message>
      <source>Each person gets a copy of the study that asks only their share of the queue. Merge the copies into this study whenever you like. A copy holds every label, with its labeller and note.</source>
      <translation>Chaque personne reçoit une copie de l'étude qui ne pose que sa part de la file. Fusionnez les copies dans cette étude quand vous voulez. Une copie contient chaque annotation, avec son annotateur et sa note.</translation>
    </message>
    <message>
      <source>Each record weighs its size, of {size} in all.</source>
      <translation>Chaque fiche pèse sa taille, sur {size} en tout.</translation>
    </message>
    <message>
      <source>Each stratum to within</source>
      <translation>Marge par strate</translation>
    </message>
    <message>
      <source>Each stratum's sample reaches</source>
      <translation>Échantillon par strate</translation>
    </message>
    <message>
      <source>Each tag of {file} is a column here. Name those to leave out.</source>
      <translation>Chaque tag de {file} est ici une colonne. Indiquez ceux à écarter.</translation>
    </message>
    <message>
      <source>Each {level} interval holds for one threshold, not for the best of many: to choose a threshold, calibrate. A proposal that nobody has judged counts as wrong, and one that the sample does not reach is left out. Both widen the interval.</source>
      <translation>Chaque intervalle à {level} vaut pour un seuil, pas pour le meilleur de plusieurs : pour choisir un seuil, calibrez. Une proposition que personne n'a jugée compte comme erronée, et celle que l'échantillon n'atteint pas est écartée. Les deux élargissent l'intervalle.</translation>
    </message>
    <message>
      <source>Easy records by the screenful</source>
      <translation>Fiches faciles par écran entier</translation>
    </message>
    <message>
      <source>Easy records were confirmed by the screenful, and some screens held a planted mismatch. The labellers caught {caught:,} of {planted:,} ({share:.0%}). A screen on which one was missed was not saved. A low rate suggests that other screens were confirmed without a look.</source>
      <translation>Les fiches faciles ont été confirmées par écran entier, et certains écrans contenaient une erreur glissée à dessein. Les annotateurs en ont repéré {caught:,} sur {planted:,} ({share:.0%}). Un écran où elle a échappé n'a pas été enregistré. Un taux faible suggère que d'autres écrans ont été confirmés sans examen.</translation>
    </message>
    <message>
      <source>Edit the rule…</source>
      <translation>Modifier la règle…</translation>
    </message>
    <message>
      <source>Elsewhere</source>
      <translation>Ailleurs</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Encodage</translation>
    </message>
    <message>
      <source>End the file's name in one of {endings}.</source>
      <translation>Le nom du fichier doit se terminer par l'une de ces extensions : {endings}.</translation>
    </message>
    <message>
      <source>End the report's name in .pdf.</source>
      <translation>Le nom du rapport doit se terminer par .pdf.</translation>
    </message>
    <message>
      <source>End the report's name in one of {endings}.</source>
      <translation>Le nom du rapport doit se terminer par l'une de ces extensions : {endings}.</translation>
    </message>
    <message>
      <source>Equal chances, so that plain counts hold</source>
      <translation>Chances égales : un simple comptage suffit</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <source>Erase columns from this study for good, with any strata that were made from them. Every label is kept, with its note. Newer records come in without these columns.</source>
      <translation>Effacez définitivement des colonnes de cette étude, ainsi que les strates qui en sont issues. Chaque annotation est conservée, avec sa note. Les nouvelles fiches arriveront sans ces colonnes.</translation>
    </message>
    <message>
      <source>Erase columns of the records…</source>
      <translation>Effacer des colonnes des fiches…</translation>
    </message>
    <message>
      <source>Erase the columns</source>
      <translation>Effacer les colonnes</translation>
    </message>
    <message>
      <source>Erases columns of the records from the study for good, with any strata that were made from them. Every label is kept, and none is asked again.</source>
      <translation>Efface définitivement de l'étude des colonnes des fiches, ainsi que les strates qui en sont issues. Toutes les annotations sont conservées et aucune n'est redemandée.</translation>
    </message>
    <message>
      <source>Erasing columns</source>
      <translation>Effacement des colonnes</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>Erreurs</translation>
    </message>
    <message>
      <source>Errors in the sample</source>
      <translation>Erreurs dans l'échantillon</translation>
    </message>
    <message>
      <source>Estimates are lower, but less certain, in {strata}.</source>
      <translation>Les estimations sont plus basses, mais moins sûres, dans {strata}.</translation>
    </message>
    <message>
      <source>Estimates precision, recall and F1 with intervals. The numbers are for all records; the table has that row first, and then one for each stratum. While labelled records are unsure or await a judgement, the result is provisional. In a study that counts links, the tables have figures by link and by record.</source>
      <translation>Estime la précision, le rappel et F1 avec leurs intervalles. Les nombres valent pour toutes les fiches ; la table donne cette ligne d'abord, puis une par strate. Tant que des fiches annotées sont incertaines ou attendent un verdict, le résultat est provisoire. Si l'étude compte les liens, les tables donnent les mesures par lien et par fiche.</translation>
    </message>
    <message>
      <source>Estimates what an import would do, how many records have each outcome, why matches are missed, the recall that each candidate radius allows, and which classes are confused.</source>
      <translation>Estime l'effet d'un import, le nombre de fiches par issue, les causes des appariements manqués, le rappel que permet chaque rayon de recherche et les classes confondues.</translation>
    </message>
    <message>
      <source>Every changed record that could help is labelled. To decide the check, settle the unsure answers, or top up the sample of all records.</source>
      <translation>Toutes les fiches modifiées qui pourraient aider sont annotées. Pour conclure le contrôle, tranchez les réponses incertaines ou complétez l'échantillon de toutes les fiches.</translation>
    </message>
    <message>
      <source>Every column was searched, singly and in pairs. The gain is what the overall figure would rise by if the slice did as well as the other records.</source>
      <translation>Chaque colonne a été examinée, seule et par paires. Le gain est la hausse de la mesure globale si le segment faisait aussi bien que les autres fiches.</translation>
    </message>
    <message>
      <source>Every record is labelled, so the figures are exact but for mistakes in labelling.</source>
      <translation>Toutes les fiches sont annotées ; les mesures sont donc exactes, aux erreurs d'annotation près.</translation>
    </message>
    <message>
      <source>Every record of a gold set</source>
      <translation>Toutes les fiches d'un jeu étalon</translation>
    </message>
    <message>
      <source>Every record of the review pile has an answer.</source>
      <translation>Chaque fiche de la pile à vérifier a une réponse.</translation>
    </message>
    <message>
      <source>Every record's decision…</source>
      <translation>La décision pour chaque fiche…</translation>
    </message>
    <message>
      <source>Example errors</source>
      <translation>Exemples d'erreurs</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exporter</translation>
    </message>
    <message>
      <source>Export a table</source>
      <translation>Exporter une table</translation>
    </message>
    <message>
      <source>Export all its records…</source>
      <translation>Exporter toutes ses fiches…</translation>
    </message>
    <message>
      <source>Export labels</source>
      <translation>Exporter les annotations</translation>
    </message>
    <message>
      <source>Export labels for training…</source>
      <translation>Exporter des annotations pour l'entraînement…</translation>
    </message>
    <message>
      <source>Export labels…</source>
      <translation>Exporter les annotations…</translation>
    </message>
    <message>
      <source>Exported table</source>
      <translation>Table exportée</translation>
    </message>
    <message>
      <source>F-beta: above 1 favours recall, and below 1 precision</source>
      <translation>F-bêta : au-dessus de 1 favorise le rappel, en dessous la précision</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>F1 is their harmonic mean. A stratum is a slice of the records that is sampled on its own.</source>
      <translation>F1 est leur moyenne harmonique. Une strate est une partie des fiches qui est échantillonnée à part.</translation>
    </message>
    <message>
      <source>Fail on</source>
      <translation>Échouer sur</translation>
    </message>
    <message>
      <source>Feature</source>
      <translation>Entité</translation>
    </message>
    <message>
      <source>Features claimed by several records</source>
      <translation>Entités visées par plusieurs fiches</translation>
    </message>
    <message>
      <source>Features proposed</source>
      <translation>Entités proposées</translation>
    </message>
    <message>
      <source>Few proposals in the sample, so add one for precision alone: {strata}.</source>
      <translation>Peu de propositions dans l'échantillon ; ajoutez-en donc un pour la seule précision : {strata}.</translation>
    </message>
    <message>
      <source>Fewer labels for the same certainty</source>
      <translation>Moins d'annotations pour la même certitude</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Champs</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Mesure</translation>
    </message>
    <message>
      <source>Figure to reach</source>
      <translation>Mesure à atteindre</translation>
    </message>
    <message>
      <source>Figures by class</source>
      <translation>Mesures par classe</translation>
    </message>
    <message>
      <source>Figures for each class</source>
      <translation>Mesures par classe</translation>
    </message>
    <message>
      <source>Figures to measure</source>
      <translation>Mesures à estimer</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>Filtre</translation>
    </message>
    <message>
      <source>Filter (SQL)</source>
      <translation>Filtre (SQL)</translation>
    </message>
    <message>
      <source>Filter of the OSM data (SQL)</source>
      <translation>Filtre des données OSM (SQL)</translation>
    </message>
    <message>
      <source>Find a name, id or URL</source>
      <translation>Chercher un nom, un identifiant ou une URL</translation>
    </message>
    <message>
      <source>Find out how well your data was matched to OpenStreetMap: you check a small sample on the map, and learn how many matches are wrong or missing. Try the demo, or choose your three inputs below.</source>
      <translation>Mesurez la qualité de l'appariement de vos données avec OpenStreetMap : vous vérifiez un petit échantillon sur la carte, et apprenez combien d'appariements sont faux ou manquants. Essayez la démo, ou choisissez vos trois entrées ci-dessous.</translation>
    </message>
    <message>
      <source>Find weak slices</source>
      <translation>Trouver les segments faibles</translation>
    </message>
    <message>
      <source>Finding what is open</source>
      <translation>Recherche des fiches en suspens</translation>
    </message>
    <message>
      <source>Finds the threshold that safely reaches a precision (for an import) or a recall (for an enrichment). The threshold is empty if none is safe.</source>
      <translation>Trouve le seuil qui atteint de façon sûre une précision (pour un import) ou un rappel (pour un enrichissement). Le seuil reste vide si aucun n'est sûr.</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Terminer</translation>
    </message>
    <message>
      <source>First</source>
      <translation>D'abord</translation>
    </message>
    <message>
      <source>First choose one: press its number, or {key} for none.</source>
      <translation>Choisissez d'abord : tapez son numéro, ou {key} pour aucun.</translation>
    </message>
    <message>
      <source>First install pyproj {version} or later from your system's packages, since pip's crashes QGIS. From Debian 12 and Ubuntu 24.04 on:</source>
      <translation>Installez d’abord pyproj {version} ou plus récent depuis les paquets de votre système, car celui de pip fait planter QGIS. À partir de Debian 12 et d’Ubuntu 24.04 :</translation>
    </message>
    <message>
      <source>First reject the proposal with {key}.</source>
      <translation>Rejetez d’abord la proposition avec {key}.</translation>
    </message>
    <message>
      <source>Fit by name and place</source>
      <translation>Concordance du nom et du lieu</translation>
    </message>
    <message>
      <source>Fit of the best free feature</source>
      <translation>Concordance de la meilleure entité libre</translation>
    </message>
    <message>
      <source>Fixed</source>
      <translation>Corrections</translation>
    </message>
    <message>
      <source>Fixed or broken: {stratum}</source>
      <translation>Corrigées ou dégradées : {stratum}</translation>
    </message>
    <message>
      <source>Fixed since {run}</source>
      <translation>Corrigées depuis {run}</translation>
    </message>
    <message>
      <source>Fixing it would gain {gain:.1f} points overall.</source>
      <translation>Le corriger ferait gagner {gain:.1f} points au total.</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>Signalement</translation>
    </message>
    <message>
      <source>Flagged: {strata} with a figure that rests on under {few} labels, where the interval says more than the estimate.</source>
      <translation>À noter : {strata} dont une mesure repose sur moins de {few} annotations ; l'intervalle y en dit plus que l'estimation.</translation>
    </message>
    <message>
      <source>Flags and notes</source>
      <translation>Signalements et notes</translation>
    </message>
    <message>
      <source>Floor</source>
      <translation>Plancher</translation>
    </message>
    <message>
      <source>Floor of {floor:g}% for {metric}: {figure}. {result}</source>
      <translation>Plancher de {floor:g}% de {metric} : {figure}. {result}</translation>
    </message>
    <message>
      <source>Focused</source>
      <translation>Ciblé</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Dossier</translation>
    </message>
    <message>
      <source>For an estimate, label on or draw a larger sample.</source>
      <translation>Pour une estimation, continuez à annoter ou tirez un échantillon plus grand.</translation>
    </message>
    <message>
      <source>For precision</source>
      <translation>Pour la précision</translation>
    </message>
    <message>
      <source>For precision and recall</source>
      <translation>Pour précision et rappel</translation>
    </message>
    <message>
      <source>For recall</source>
      <translation>Pour le rappel</translation>
    </message>
    <message>
      <source>For recall it is {stratum}.</source>
      <translation>Pour le rappel, c'est {stratum}.</translation>
    </message>
    <message>
      <source>For the piles: about {count:,} labels, in rounds</source>
      <translation>Pour les piles : environ {count:,} annotations, par séries</translation>
    </message>
    <message>
      <source>For {count:,} labelled records, a search of {reach} found no counterpart.</source>
      <translation>Pour {count:,} fiches annotées, une recherche (rayon : {reach}) n'a trouvé aucun homologue.</translation>
    </message>
    <message>
      <source>For {count:,} labelled records, the answer that there is no counterpart names no radius, and is taken to hold at any distance.</source>
      <translation>Pour {count:,} fiches annotées, la réponse qu'il n'y a pas d'homologue ne précise aucun rayon et vaut donc à toute distance.</translation>
    </message>
    <message>
      <source>For {count} labelled record, a search of {reach} found no counterpart.</source>
      <translation>Pour {count} fiche annotée, une recherche (rayon : {reach}) n'a trouvé aucun homologue.</translation>
    </message>
    <message>
      <source>For {count} labelled record, the answer that there is no counterpart names no radius, and is taken to hold at any distance.</source>
      <translation>Pour {count} fiche annotée, la réponse qu'il n'y a pas d'homologue ne précise aucun rayon et vaut donc à toute distance.</translation>
    </message>
    <message>
      <source>Forecasting the intervals</source>
      <translation>Prévision des intervalles</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Suivant</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Du</translation>
    </message>
    <message>
      <source>From all records</source>
      <translation>Parmi toutes les fiches</translation>
    </message>
    <message>
      <source>Further</source>
      <translation>Autres</translation>
    </message>
    <message>
      <source>Further files of the same run</source>
      <translation>Autres fichiers de la même exécution</translation>
    </message>
    <message>
      <source>Further records to draw in it</source>
      <translation>Fiches à y tirer en plus</translation>
    </message>
    <message>
      <source>Further rows of a record are runners-up, not links</source>
      <translation>Les autres lignes d'une fiche sont des seconds choix, pas des liens</translation>
    </message>
    <message>
      <source>Give a target for either precision or recall, or a beta.</source>
      <translation>Indiquez une cible de précision ou de rappel, ou un bêta.</translation>
    </message>
    <message>
      <source>Give each labeller a name of their own.</source>
      <translation>Donnez à chaque annotateur un nom qui lui est propre.</translation>
    </message>
    <message>
      <source>Give newer records, newer OSM data or both.</source>
      <translation>Fournissez des fiches plus récentes, des données OSM plus récentes, ou les deux.</translation>
    </message>
    <message>
      <source>Give one of a size, a margin, a time and a target.</source>
      <translation>Indiquez soit une taille, soit une marge, soit une durée, soit une cible.</translation>
    </message>
    <message>
      <source>Give one of {@per_stratum}, {@within}, {@hours} and {@target}.</source>
      <translation>Indiquez un seul parmi {@per_stratum}, {@within}, {@hours} et {@target}.</translation>
    </message>
    <message>
      <source>Give one source of density, not {given}.</source>
      <translation>Donnez une seule source de densité, et non {given}.</translation>
    </message>
    <message>
      <source>Give the run a name.</source>
      <translation>Donnez un nom à l'exécution.</translation>
    </message>
    <message>
      <source>Go on labelling</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <source>Go on labelling.</source>
      <translation>Continuez à annoter.</translation>
    </message>
    <message>
      <source>Go on to Decide</source>
      <translation>Passer à Décider</translation>
    </message>
    <message>
      <source>Go on to Results</source>
      <translation>Voir les résultats</translation>
    </message>
    <message>
      <source>Go on to Sample</source>
      <translation>Passer à l'échantillon</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>Objectif</translation>
    </message>
    <message>
      <source>Going ahead replaces the piles below.</source>
      <translation>Continuer remplace les piles ci-dessous.</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>Groupe</translation>
    </message>
    <message>
      <source>Group as…</source>
      <translation>Regrouper sous…</translation>
    </message>
    <message>
      <source>Group rare values as "other"</source>
      <translation>Regrouper les valeurs rares sous « other »</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>Aide</translation>
    </message>
    <message>
      <source>Higher scores were better in run '{name}', but '{column}' sounds like a distance or rank. Say which are better, with {@lower_is_better}.</source>
      <translation>Dans l'exécution '{name}', les scores élevés étaient meilleurs, mais '{column}' évoque une distance ou un rang. Indiquez lesquels sont meilleurs avec {@lower_is_better}.</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historique</translation>
    </message>
    <message>
      <source>Hours of labelling</source>
      <translation>Heures d'annotation</translation>
    </message>
    <message>
      <source>Hours of review after that</source>
      <translation>Heures de vérification ensuite</translation>
    </message>
    <message>
      <source>How many matches it misses is not known: the sample was not drawn to tell.</source>
      <translation>On ignore combien d'appariements elle manque : l'échantillon n'a pas été tiré pour le dire.</translation>
    </message>
    <message>
      <source>How much of what the run proposes is right</source>
      <translation>La part juste de ce que l'exécution propose</translation>
    </message>
    <message>
      <source>How much of what there is to match it finds</source>
      <translation>La part qu'elle trouve de ce qu'il y a à apparier</translation>
    </message>
    <message>
      <source>How often the blind answers equal the first ones, with 95% intervals. Cohen's kappa is 1 for full agreement and 0 for what chance would give.</source>
      <translation>Fréquence à laquelle les réponses à l'aveugle égalent les premières, avec intervalles à 95%. Le kappa de Cohen vaut 1 pour un accord total et 0 pour celui que donnerait le hasard.</translation>
    </message>
    <message>
      <source>How to reproduce this</source>
      <translation>Comment reproduire ces résultats</translation>
    </message>
    <message>
      <source>I can label for</source>
      <translation>Je peux annoter pendant</translation>
    </message>
    <message>
      <source>Id</source>
      <translation>Id</translation>
    </message>
    <message>
      <source>If every counterpart within the radius were found</source>
      <translation>Si tout homologue dans le rayon était trouvé</translation>
    </message>
    <message>
      <source>If in doubt, click a tile or press its key: it is then asked singly.</source>
      <translation>En cas de doute, cliquez sur la vignette ou pressez sa touche : elle viendra seule.</translation>
    </message>
    <message>
      <source>Ignore the decisions</source>
      <translation>Ignorer les décisions</translation>
    </message>
    <message>
      <source>Ignore the scores</source>
      <translation>Ignorer les scores</translation>
    </message>
    <message>
      <source>Import all true pairs</source>
      <translation>Importer toutes les vraies paires</translation>
    </message>
    <message>
      <source>Import all true pairs…</source>
      <translation>Importer toutes les paires vraies…</translation>
    </message>
    <message>
      <source>Import and export</source>
      <translation>Import et export</translation>
    </message>
    <message>
      <source>Import labels</source>
      <translation>Importer des annotations</translation>
    </message>
    <message>
      <source>Import labels…</source>
      <translation>Importer des annotations…</translation>
    </message>
    <message>
      <source>Improved</source>
      <translation>Améliorée</translation>
    </message>
    <message>
      <source>In an import, {some} of the links would edit the wrong feature.</source>
      <translation>Lors d'un import, {some} des liens modifieraient la mauvaise entité.</translation>
    </message>
    <message>
      <source>In an import, {some} of the proposals would edit the wrong feature.</source>
      <translation>Lors d'un import, {some} des propositions modifieraient la mauvaise entité.</translation>
    </message>
    <message>
      <source>In some undecided strata, none of the records that both runs treat alike has a label. The size of a change depends on those too, so label a sample of all records, not only the changed.</source>
      <translation>Dans certaines strates indécises, aucune des fiches que les deux exécutions traitent de même n'est annotée. L'ampleur d'une variation en dépend aussi : annotez donc un échantillon de toutes les fiches, et pas seulement des fiches modifiées.</translation>
    </message>
    <message>
      <source>In the slice</source>
      <translation>Dans le segment</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>En vigueur</translation>
    </message>
    <message>
      <source>In {stratum},</source>
      <translation>Dans {stratum}</translation>
    </message>
    <message>
      <source>Includes simulated labels.</source>
      <translation>Inclut des annotations simulées.</translation>
    </message>
    <message>
      <source>Indexing the OSM features</source>
      <translation>Indexation des entités OSM</translation>
    </message>
    <message>
      <source>Install your system's package of pip (python3-pip), and run this in a terminal:</source>
      <translation>Installez le paquet pip de votre système (python3-pip), puis exécutez ceci dans un terminal :</translation>
    </message>
    <message>
      <source>Intervals</source>
      <translation>Intervalles</translation>
    </message>
    <message>
      <source>Is each stratum at least</source>
      <translation>Chaque strate atteint-elle</translation>
    </message>
    <message>
      <source>Is every blue proposal right?</source>
      <translation>Chaque proposition bleue est-elle juste ?</translation>
    </message>
    <message>
      <source>Is it the same?</source>
      <translation>Est-ce le même ?</translation>
    </message>
    <message>
      <source>Is precision at least {percent:g}%?</source>
      <translation>La précision atteint-elle {percent:g} % ?</translation>
    </message>
    <message>
      <source>Is recall at least {percent:g}%?</source>
      <translation>Le rappel atteint-il {percent:g} % ?</translation>
    </message>
    <message>
      <source>Is the overall figure at least</source>
      <translation>La mesure globale atteint-elle</translation>
    </message>
    <message>
      <source>Is there a counterpart?</source>
      <translation>Y a-t-il un homologue ?</translation>
    </message>
    <message>
      <source>It covers more than the study</source>
      <translation>Couvre plus que l'étude</translation>
    </message>
    <message>
      <source>It finds the match for {share} of the records that have one.</source>
      <translation>Elle trouve l'homologue pour {share} des fiches qui en ont un.</translation>
    </message>
    <message>
      <source>It finds {share} of the true links.</source>
      <translation>Elle trouve {share} des vrais liens.</translation>
    </message>
    <message>
      <source>It finds {share} of what there is to match.</source>
      <translation>Elle trouve {share} de ce qu'il y a à apparier.</translation>
    </message>
    <message>
      <source>It has none.</source>
      <translation>Il n'y a aucune colonne.</translation>
    </message>
    <message>
      <source>It holds the labels of a fixed half of the records. Runs that you add from now on are scored without them.</source>
      <translation>Il contient les annotations d'une moitié fixe des fiches. Les exécutions ajoutées désormais sont évaluées sans elles.</translation>
    </message>
    <message>
      <source>It is met.</source>
      <translation>Il est atteint.</translation>
    </message>
    <message>
      <source>It is not met.</source>
      <translation>Il n'est pas atteint.</translation>
    </message>
    <message>
      <source>It leaves out {count:,} unresolved records.</source>
      <translation>{count:,} fiches non résolues n'y figurent pas.</translation>
    </message>
    <message>
      <source>It leaves out {count} unresolved record.</source>
      <translation>{count} fiche non résolue n'y figure pas.</translation>
    </message>
    <message>
      <source>It matches by name, class and distance, but lines and footprints by overlap.</source>
      <translation>Il apparie par nom, classe et distance, mais les lignes et les emprises par recouvrement.</translation>
    </message>
    <message>
      <source>It was trained or tuned on my labels</source>
      <translation>Entraînée ou réglée sur mes annotations</translation>
    </message>
    <message>
      <source>Item</source>
      <translation>Élément</translation>
    </message>
    <message>
      <source>Its columns are {columns}.</source>
      <translation>Colonnes présentes : {columns}.</translation>
    </message>
    <message>
      <source>Its links and outlines</source>
      <translation>Ses liens et contours</translation>
    </message>
    <message>
      <source>JOSM does not answer. Start it, and turn on Remote Control in its preferences.</source>
      <translation>JOSM ne répond pas. Lancez-le et activez le contrôle à distance dans ses préférences.</translation>
    </message>
    <message>
      <source>JOSM refused to open the place. Check its Remote Control preferences.</source>
      <translation>JOSM a refusé d'ouvrir le lieu. Vérifiez ses préférences de contrôle à distance.</translation>
    </message>
    <message>
      <source>Joining {origin}</source>
      <translation>Jointure de {origin}</translation>
    </message>
    <message>
      <source>Judge the proposal first. The search comes next.</source>
      <translation>Jugez d'abord la proposition. La recherche vient ensuite.</translation>
    </message>
    <message>
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <source>Keep apart</source>
      <translation>Garder à part</translation>
    </message>
    <message>
      <source>Keep the promises in every stratum</source>
      <translation>Tenir les garanties dans chaque strate</translation>
    </message>
    <message>
      <source>Keep to the area of these Conflator previews</source>
      <translation>Limiter à la zone de ces aperçus de Conflator</translation>
    </message>
    <message>
      <source>Keep to the area of {files}</source>
      <translation>Se limiter à la zone de {files}</translation>
    </message>
    <message>
      <source>Kept the records in the area of {files}: {share}.</source>
      <translation>Fiches gardées dans la zone de {files} : {share}.</translation>
    </message>
    <message>
      <source>Kept the threshold {threshold:g}.</source>
      <translation>Le seuil {threshold:g} est conservé.</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>Touches…</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>Annoter</translation>
    </message>
    <message>
      <source>Label at most</source>
      <translation>Annoter au plus</translation>
    </message>
    <message>
      <source>Label every record that this table leaves out as having no counterpart?</source>
      <translation>Annoter comme sans homologue chaque fiche absente de cette table ?</translation>
    </message>
    <message>
      <source>Label one stratum or region first. Its labels count at once.</source>
      <translation>Annoter d'abord une strate ou une région. Ses annotations comptent aussitôt.</translation>
    </message>
    <message>
      <source>Label some records again as “{name}”, without seeing the first answers. Where the two differ, the record counts as unsure until it is settled. You can stop and go on later.</source>
      <translation>Annotez de nouveau quelques fiches en tant que « {name} », sans voir les premières réponses. En cas d'écart, la fiche compte comme incertaine jusqu'à ce qu'il soit tranché. Vous pouvez arrêter et reprendre plus tard.</translation>
    </message>
    <message>
      <source>Label the next round</source>
      <translation>Annoter le tour suivant</translation>
    </message>
    <message>
      <source>Label the rest</source>
      <translation>Annoter le reste</translation>
    </message>
    <message>
      <source>Label these</source>
      <translation>Les annoter</translation>
    </message>
    <message>
      <source>Label {count} more here</source>
      <translation>En annoter {count} de plus ici</translation>
    </message>
    <message>
      <source>Labelled</source>
      <translation>Annotées</translation>
    </message>
    <message>
      <source>Labelled proposals</source>
      <translation>Propositions annotées</translation>
    </message>
    <message>
      <source>Labelled records in doubt: 0 of {total:,}.</source>
      <translation>Fiches annotées mises en doute : 0 sur {total:,}.</translation>
    </message>
    <message>
      <source>Labelled records in doubt: {count:,} of {total:,}; {reasons}.</source>
      <translation>Fiches annotées mises en doute : {count:,} sur {total:,} ; {reasons}.</translation>
    </message>
    <message>
      <source>Labelled records set aside for training: {count:,}.</source>
      <translation>Fiches annotées réservées à l'entraînement : {count:,}.</translation>
    </message>
    <message>
      <source>Labelled records that are not in the study: {count:,}. Their verdicts count if they return.</source>
      <translation>Fiches annotées absentes de l'étude : {count:,}. Leurs verdicts compteront si elles reviennent.</translation>
    </message>
    <message>
      <source>Labelled records that leave: {count:,}. Their verdicts count again if they return.</source>
      <translation>Fiches annotées qui sortent : {count:,}. Leurs verdicts compteront de nouveau si elles reviennent.</translation>
    </message>
    <message>
      <source>Labelled records that only the baseline gets right</source>
      <translation>Fiches annotées que seule la référence réussit</translation>
    </message>
    <message>
      <source>Labelled records that only this run gets right</source>
      <translation>Fiches annotées que seule cette exécution réussit</translation>
    </message>
    <message>
      <source>Labelled records under {run}</source>
      <translation>Fiches annotées, selon {run}</translation>
    </message>
    <message>
      <source>Labeller</source>
      <translation>Annotateur</translation>
    </message>
    <message>
      <source>Labeller (your login if empty)</source>
      <translation>Annotateur (votre identifiant si vide)</translation>
    </message>
    <message>
      <source>Labellers</source>
      <translation>Annotateurs</translation>
    </message>
    <message>
      <source>Labellers now disagree on {count:,} records, counted as unsure.</source>
      <translation>Les annotateurs sont maintenant en désaccord sur {count:,} fiches, comptées comme incertaines.</translation>
    </message>
    <message>
      <source>Labellers now disagree on {count} record, counted as unsure.</source>
      <translation>Les annotateurs sont maintenant en désaccord sur {count} fiche, comptée comme incertaine.</translation>
    </message>
    <message>
      <source>Labellers' notes stay as they were typed, and those on these records quote what was left out: {records}.</source>
      <translation>Les notes des annotateurs restent telles que saisies, et celles de ces fiches citent ce qui a été exclu : {records}.</translation>
    </message>
    <message>
      <source>Labelling as {name}…</source>
      <translation>Annoter en tant que {name}…</translation>
    </message>
    <message>
      <source>Labelling has stopped. {why} All earlier answers are safe.</source>
      <translation>L'annotation est arrêtée. {why} Toutes les réponses précédentes sont sauvegardées.</translation>
    </message>
    <message>
      <source>Labelling is not finished. The promises hold already, and the piles may change.</source>
      <translation>L'annotation n'est pas terminée. Les garanties valent déjà, et les piles peuvent encore changer.</translation>
    </message>
    <message>
      <source>Labelling keys</source>
      <translation>Touches d'annotation</translation>
    </message>
    <message>
      <source>Labelling rule</source>
      <translation>Règle d'annotation</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>Annotations</translation>
    </message>
    <message>
      <source>Labels still needed</source>
      <translation>Annotations encore nécessaires</translation>
    </message>
    <message>
      <source>Labels still needed: about {labels:,} ({labelling}). That should leave {count:,} for review ({time}).</source>
      <translation>Annotations encore nécessaires : environ {labels:,} ({labelling}). Il devrait en rester {count:,} à vérifier ({time}).</translation>
    </message>
    <message>
      <source>Labels…</source>
      <translation>Annotations…</translation>
    </message>
    <message>
      <source>Land</source>
      <translation>Terres</translation>
    </message>
    <message>
      <source>Large layers of the overview are drawn at 1:{scale:,} and closer.</source>
      <translation>Les grandes couches de la vue d'ensemble s'affichent à partir de 1:{scale:,}.</translation>
    </message>
    <message>
      <source>Lat, lon in one</source>
      <translation>Lat, lon en une</translation>
    </message>
    <message>
      <source>Latitude or northing column</source>
      <translation>Colonne de latitude ou d'ordonnée</translation>
    </message>
    <message>
      <source>Layer</source>
      <translation>Couche</translation>
    </message>
    <message>
      <source>Layer of the OSM data</source>
      <translation>Couche des données OSM</translation>
    </message>
    <message>
      <source>Layer or sheet in the file</source>
      <translation>Couche ou feuille du fichier</translation>
    </message>
    <message>
      <source>Layer or table</source>
      <translation>Couche ou table</translation>
    </message>
    <message>
      <source>Laying out the pages</source>
      <translation>Mise en page</translation>
    </message>
    <message>
      <source>Lead over the next candidate</source>
      <translation>Avance sur le candidat suivant</translation>
    </message>
    <message>
      <source>Least precision that is allowed</source>
      <translation>Précision minimale admise</translation>
    </message>
    <message>
      <source>Least recall that is allowed</source>
      <translation>Rappel minimal admis</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>Exclure</translation>
    </message>
    <message>
      <source>Leave this one out</source>
      <translation>Écarter cette source</translation>
    </message>
    <message>
      <source>Leaving columns out</source>
      <translation>Exclusion des colonnes</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>Reste</translation>
    </message>
    <message>
      <source>Left out for want of a location: {count:,}.</source>
      <translation>Écartées faute de position : {count:,}.</translation>
    </message>
    <message>
      <source>Left out {count:,} rows about records with no disagreement.</source>
      <translation>{count:,} lignes écartées, qui portent sur des fiches sans désaccord.</translation>
    </message>
    <message>
      <source>Left out {count} row about a record with no disagreement.</source>
      <translation>{count} ligne écartée, qui porte sur une fiche sans désaccord.</translation>
    </message>
    <message>
      <source>Left out {file}, which has no header.</source>
      <translation>{file} n’a pas d’en-tête et a été écarté.</translation>
    </message>
    <message>
      <source>Left out {file}, which has no locations.</source>
      <translation>{file} n’a pas de positions et a été écarté.</translation>
    </message>
    <message>
      <source>Length or area of the record</source>
      <translation>Longueur ou surface de la fiche</translation>
    </message>
    <message>
      <source>Limit the study to the area that it covers</source>
      <translation>Limiter l'étude à la zone couverte</translation>
    </message>
    <message>
      <source>Line {line} contradicts an earlier one on record {record_id}. Keep only the answer that is right.</source>
      <translation>La ligne {line} en contredit une précédente sur la fiche {record_id}. Ne gardez que la bonne réponse.</translation>
    </message>
    <message>
      <source>Line {line}: the cell in column 'given_on' is not as it was exported. Export the labels again, or empty the cell if the answer holds for this study's data.</source>
      <translation>Ligne {line} : la cellule de la colonne 'given_on' n'est plus telle qu'elle a été exportée. Exportez à nouveau les annotations, ou videz la cellule si la réponse vaut pour les données de cette étude.</translation>
    </message>
    <message>
      <source>Lines {first_line} and {line} contradict each other on record {record_id}: '{first_verdict}' and '{verdict}'. Keep one of them.</source>
      <translation>Les lignes {first_line} et {line} se contredisent sur la fiche {record_id} : « {first_verdict} » et « {verdict} ». Gardez l'une des deux.</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>Liens</translation>
    </message>
    <message>
      <source>Links: every one</source>
      <translation>Liens : tous</translation>
    </message>
    <message>
      <source>List the next nine</source>
      <translation>Lister les neuf suivants</translation>
    </message>
    <message>
      <source>List the open questions</source>
      <translation>Lister les questions ouvertes</translation>
    </message>
    <message>
      <source>List the previous nine</source>
      <translation>Lister les neuf précédents</translation>
    </message>
    <message>
      <source>Lists every open question in labelling order: record_id, question (judge or search), osm_id and stratum. An answer can open another question, so list and import in turn until there are none.</source>
      <translation>Liste les questions ouvertes dans l'ordre d'annotation : record_id, question (judge ou search), osm_id et stratum. Une réponse peut ouvrir une autre question : listez et importez tour à tour jusqu'à ce qu'il n'en reste plus.</translation>
    </message>
    <message>
      <source>Lists the overall precision, recall and F1 of each run, oldest first.</source>
      <translation>Liste la précision, le rappel et F1 globaux de chaque exécution, la plus ancienne d'abord.</translation>
    </message>
    <message>
      <source>Live intervals</source>
      <translation>Intervalles en direct</translation>
    </message>
    <message>
      <source>Locating {file}</source>
      <translation>Localisation de {file}</translation>
    </message>
    <message>
      <source>Longitude or easting column</source>
      <translation>Colonne de longitude ou d'abscisse</translation>
    </message>
    <message>
      <source>Look at every tile, and then press {key}.</source>
      <translation>Regardez chaque vignette, puis pressez {key}.</translation>
    </message>
    <message>
      <source>Looking for known labels</source>
      <translation>Recherche des annotations connues</translation>
    </message>
    <message>
      <source>Looking into the errors</source>
      <translation>Examen des erreurs</translation>
    </message>
    <message>
      <source>Looking into the misses</source>
      <translation>Examen des homologues manqués</translation>
    </message>
    <message>
      <source>Lower scores are better</source>
      <translation>Les scores bas sont meilleurs</translation>
    </message>
    <message>
      <source>Making the demo</source>
      <translation>Création de la démo</translation>
    </message>
    <message>
      <source>Making the overview</source>
      <translation>Création de la vue d'ensemble</translation>
    </message>
    <message>
      <source>Making the strata</source>
      <translation>Création des strates</translation>
    </message>
    <message>
      <source>Making the study</source>
      <translation>Création de l'étude</translation>
    </message>
    <message>
      <source>Making the table</source>
      <translation>Création de la table</translation>
    </message>
    <message>
      <source>Making up a city, a town and their countryside</source>
      <translation>Invention d'une ville, d'un bourg et de leur campagne</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>Carte</translation>
    </message>
    <message>
      <source>Map:</source>
      <translation>Carte :</translation>
    </message>
    <message>
      <source>Map: {name}</source>
      <translation>Carte : {name}</translation>
    </message>
    <message>
      <source>MapRoulette challenge</source>
      <translation>Défi MapRoulette</translation>
    </message>
    <message>
      <source>MapRoulette challenge from the review pile…</source>
      <translation>Défi MapRoulette à partir de la pile à vérifier…</translation>
    </message>
    <message>
      <source>Margin for each stratum, in points</source>
      <translation>Marge par strate, en points</translation>
    </message>
    <message>
      <source>Mark a candidate, to pick several</source>
      <translation>Marquer un candidat, pour en choisir plusieurs</translation>
    </message>
    <message>
      <source>Mark all that lie on the line or footprint</source>
      <translation>Marquer tous ceux qui recouvrent la ligne ou l’emprise</translation>
    </message>
    <message>
      <source>Mark by number or click</source>
      <translation>Marquez par numéro ou clic</translation>
    </message>
    <message>
      <source>Mark its features, or press {key}.</source>
      <translation>Marquez ses entités, ou {key}.</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>Appariement</translation>
    </message>
    <message>
      <source>Match quality of run {run}</source>
      <translation>Qualité d'appariement de l'exécution {run}</translation>
    </message>
    <message>
      <source>Matcher's output</source>
      <translation>Sortie de l'apparieur</translation>
    </message>
    <message>
      <source>Matches the records by name, class and distance or, if both sides are lines or footprints, by overlap. It is a run for those with no matcher yet, and a mark for any matcher to beat. Its scores go from 0 to 1. The threshold is by default 0.5, or that of the baseline run that it replaces.</source>
      <translation>Apparie les fiches par nom, classe et distance ou, si les deux côtés sont des lignes ou des emprises, par recouvrement. C'est une exécution pour qui n'a pas encore d'apparieur, et un repère à battre. Ses scores vont de 0 à 1. Le seuil est par défaut 0,5, ou celui de l'exécution de référence remplacée.</translation>
    </message>
    <message>
      <source>Matches too, so count links</source>
      <translation>Des appariements aussi : compter les liens</translation>
    </message>
    <message>
      <source>Measure a matcher's precision and recall</source>
      <translation>Mesurer la précision et le rappel d'un apparieur</translation>
    </message>
    <message>
      <source>Merge copies</source>
      <translation>Fusionner des copies</translation>
    </message>
    <message>
      <source>Merge copies…</source>
      <translation>Fusionner des copies…</translation>
    </message>
    <message>
      <source>Merged {parts}.</source>
      <translation>Éléments fusionnés : {parts}.</translation>
    </message>
    <message>
      <source>Merging repeated features</source>
      <translation>Fusion des entités répétées</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Méthode</translation>
    </message>
    <message>
      <source>Metres to the best free feature</source>
      <translation>Mètres jusqu'à la meilleure entité libre</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>Manqué</translation>
    </message>
    <message>
      <source>Missed links</source>
      <translation>Liens manqués</translation>
    </message>
    <message>
      <source>Missed, as the counterpart was</source>
      <translation>Manqué, car l'homologue était</translation>
    </message>
    <message>
      <source>Missed: {links}</source>
      <translation>Manqués : {links}</translation>
    </message>
    <message>
      <source>Misses</source>
      <translation>Appariements manqués</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <source>More demos</source>
      <translation>Autres démos</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>Plus d'options</translation>
    </message>
    <message>
      <source>Most confused</source>
      <translation>Les plus confondues</translation>
    </message>
    <message>
      <source>Most confused in the sample: {pairs}.</source>
      <translation>Confusions les plus fréquentes dans l'échantillon : {pairs}.</translation>
    </message>
    <message>
      <source>Most records are points, which have no size to slice them by.</source>
      <translation>La plupart des fiches sont des points, sans taille selon laquelle les répartir.</translation>
    </message>
    <message>
      <source>Most records are points, which have no size to weigh them by.</source>
      <translation>La plupart des fiches sont des points, sans taille selon laquelle les pondérer.</translation>
    </message>
    <message>
      <source>Most records to label</source>
      <translation>Nombre maximal de fiches à annoter</translation>
    </message>
    <message>
      <source>Must be right</source>
      <translation>Part juste</translation>
    </message>
    <message>
      <source>My regions</source>
      <translation>Mes régions</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Name another column with {@score}, or {@score:none}.</source>
      <translation>Désignez une autre colonne avec {@score}, ou {@score:none}.</translation>
    </message>
    <message>
      <source>Name at least two labellers, and leave no name empty.</source>
      <translation>Nommez au moins deux annotateurs, sans laisser de nom vide.</translation>
    </message>
    <message>
      <source>Name column</source>
      <translation>Colonne du nom</translation>
    </message>
    <message>
      <source>Name likeness</source>
      <translation>Ressemblance des noms</translation>
    </message>
    <message>
      <source>Name likeness of the best free feature</source>
      <translation>Ressemblance du nom de la meilleure entité libre</translation>
    </message>
    <message>
      <source>Name of the first slice</source>
      <translation>Nom du premier segment</translation>
    </message>
    <message>
      <source>Name the column of the polygons that holds the class.</source>
      <translation>Désignez la colonne des polygones qui contient la classe.</translation>
    </message>
    <message>
      <source>Name the column of the polygons that holds the density.</source>
      <translation>Désignez la colonne des polygones qui contient la densité.</translation>
    </message>
    <message>
      <source>Name the coordinate system with {@crs} (EPSG:27700, say), or correct the row.</source>
      <translation>Indiquez le système de coordonnées avec {@crs} (EPSG:27700, par exemple), ou corrigez la ligne.</translation>
    </message>
    <message>
      <source>Name the run with {@run}. The study has {count}.</source>
      <translation>Désignez l'exécution avec {@run}. L'étude en a {count}.</translation>
    </message>
    <message>
      <source>Name the tag that holds the record ids with {@ref_tag}.</source>
      <translation>Désignez avec {@ref_tag} le tag qui porte les identifiants des fiches.</translation>
    </message>
    <message>
      <source>Name them with {@x} and {@y}, or one that holds both with {@coordinates}.</source>
      <translation>Désignez-les avec {@x} et {@y}, ou une colonne qui contient les deux avec {@coordinates}.</translation>
    </message>
    <message>
      <source>Name, id or URL ({key})</source>
      <translation>Nom, id ou URL ({key})</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>Nom :</translation>
    </message>
    <message>
      <source>Named by</source>
      <translation>Nommées par</translation>
    </message>
    <message>
      <source>Names,
one a line</source>
      <translation>Noms,
un par ligne</translation>
    </message>
    <message>
      <source>Names, separated by ;</source>
      <translation>Noms, séparés par ;</translation>
    </message>
    <message>
      <source>Narrow the search</source>
      <translation>Resserrer la recherche</translation>
    </message>
    <message>
      <source>New region</source>
      <translation>Nouvelle région</translation>
    </message>
    <message>
      <source>Next of your imagery and base layers</source>
      <translation>Imagerie ou fond de carte suivant</translation>
    </message>
    <message>
      <source>No OSM feature has a location. Check the geometry or its columns.</source>
      <translation>Aucune entité OSM n'a de position. Vérifiez la géométrie ou ses colonnes.</translation>
    </message>
    <message>
      <source>No OSM feature has a record id in the tag '{key}' ({@ref_tag}). Give OSM data that has the tag as a further file, after the preview.</source>
      <translation>Aucune entité OSM n'a d'identifiant de fiche dans le tag « {key} » ({@ref_tag}). Fournissez, après l'aperçu, un autre fichier de données OSM qui portent ce tag.</translation>
    </message>
    <message>
      <source>No OSM feature within {radius}.</source>
      <translation>Aucun objet OSM à moins de {radius}.</translation>
    </message>
    <message>
      <source>No base layer</source>
      <translation>Aucun fond de carte</translation>
    </message>
    <message>
      <source>No candidate passes the threshold. Is it on the scale of the scores?</source>
      <translation>Aucun candidat ne passe le seuil. Est-il à l'échelle des scores ?</translation>
    </message>
    <message>
      <source>No candidate. Is it missing from OSM?</source>
      <translation>Aucun candidat. Absente d'OSM ?</translation>
    </message>
    <message>
      <source>No column of names was recognised. If there is one, choose it.</source>
      <translation>Aucune colonne de noms n'a été reconnue. S'il y en a une, choisissez-la.</translation>
    </message>
    <message>
      <source>No counterpart in the radius</source>
      <translation>Aucun homologue dans le rayon</translation>
    </message>
    <message>
      <source>No error</source>
      <translation>Correct</translation>
    </message>
    <message>
      <source>No feature is proposed for more than one record.</source>
      <translation>Aucune entité n'est proposée pour plus d'une fiche.</translation>
    </message>
    <message>
      <source>No file was given.</source>
      <translation>Aucun fichier n'a été indiqué.</translation>
    </message>
    <message>
      <source>No imagery covers this place. Add a raster or tile layer to the project.</source>
      <translation>Aucune imagerie ici. Ajoutez une couche raster ou de tuiles au projet.</translation>
    </message>
    <message>
      <source>No label speaks for {count:,} proposals.</source>
      <translation>Aucune annotation ne représente {count:,} propositions.</translation>
    </message>
    <message>
      <source>No label speaks for {count:,} records.</source>
      <translation>Aucune annotation ne représente {count:,} fiches.</translation>
    </message>
    <message>
      <source>No label speaks for {count} proposal.</source>
      <translation>Aucune annotation ne représente {count} proposition.</translation>
    </message>
    <message>
      <source>No label speaks for {count} record.</source>
      <translation>Aucune annotation ne représente {count} fiche.</translation>
    </message>
    <message>
      <source>No labelled record counts towards this figure.</source>
      <translation>Aucune fiche annotée ne compte pour cette mesure.</translation>
    </message>
    <message>
      <source>No labelled record has a match in OSM, so recall is undefined.</source>
      <translation>Aucune fiche annotée n'a d'homologue dans OSM ; le rappel n'est donc pas défini.</translation>
    </message>
    <message>
      <source>No labels count yet</source>
      <translation>Aucune annotation ne compte encore</translation>
    </message>
    <message>
      <source>No labels count yet.</source>
      <translation>Aucune annotation ne compte encore.</translation>
    </message>
    <message>
      <source>No location: find it by name</source>
      <translation>Sans position : cherchez par nom</translation>
    </message>
    <message>
      <source>No matcher yet: use the built-in one</source>
      <translation>Sans apparieur : utiliser celui intégré</translation>
    </message>
    <message>
      <source>No other within {radius}.</source>
      <translation>Aucune autre à {radius}.</translation>
    </message>
    <message>
      <source>No piles have been asked for. Decide on the run first.</source>
      <translation>Aucune pile n'a été demandée. Décidez d'abord pour cette exécution.</translation>
    </message>
    <message>
      <source>No proposal can be applied with that promise.</source>
      <translation>Aucune proposition ne peut être appliquée avec cette garantie.</translation>
    </message>
    <message>
      <source>No proposals, and so no precision, in: {strata}.</source>
      <translation>Aucune proposition, donc pas de précision, dans : {strata}.</translation>
    </message>
    <message>
      <source>No proposals, so nothing was drawn.</source>
      <translation>Il n'y a aucune proposition : rien n'a été tiré.</translation>
    </message>
    <message>
      <source>No recent studies</source>
      <translation>Aucune étude récente</translation>
    </message>
    <message>
      <source>No record can be added with that promise.</source>
      <translation>Aucune fiche ne peut être ajoutée avec cette garantie.</translation>
    </message>
    <message>
      <source>No record falls to '{name}', so it has no stratum.</source>
      <translation>Aucune fiche ne revient à « {name} », qui n'a donc pas de strate.</translation>
    </message>
    <message>
      <source>No record has a location. Check the geometry or its columns.</source>
      <translation>Aucune fiche n'a de position. Vérifiez la géométrie ou ses colonnes.</translation>
    </message>
    <message>
      <source>No record is labelled yet, so there is nothing to label again.</source>
      <translation>Aucune fiche n'est encore annotée : il n'y a rien à annoter de nouveau.</translation>
    </message>
    <message>
      <source>No record lies in a polygon of {layer}. Check that it covers the same area, and that its CRS is right.</source>
      <translation>Aucune fiche ne se trouve dans un polygone de {layer}. Vérifiez que la couche couvre la même zone et que son SCR est le bon.</translation>
    </message>
    <message>
      <source>No record meets the condition {condition}.</source>
      <translation>Aucune fiche ne remplit la condition {condition}.</translation>
    </message>
    <message>
      <source>No records lie in '{name}'. The strata are {known}.</source>
      <translation>Aucune fiche dans '{name}'. Les strates sont {known}.</translation>
    </message>
    <message>
      <source>No row of {file} has a geometry.</source>
      <translation>Aucune ligne de {file} n'a de géométrie.</translation>
    </message>
    <message>
      <source>No row of {file} meets the filter {where} ({@where}).</source>
      <translation>Aucune ligne de {file} ne satisfait le filtre {where} ({@where}).</translation>
    </message>
    <message>
      <source>No sample is drawn.</source>
      <translation>Aucun échantillon n'est tiré.</translation>
    </message>
    <message>
      <source>No slice is weak beyond chance. Labels searched: {count:,}.</source>
      <translation>Aucun segment n'est faible au-delà du hasard. Annotations examinées : {count:,}.</translation>
    </message>
    <message>
      <source>No study is open</source>
      <translation>Aucune étude ouverte</translation>
    </message>
    <message>
      <source>No study is open.</source>
      <translation>Aucune étude n'est ouverte.</translation>
    </message>
    <message>
      <source>No threshold safely gives a {metric} of {target}.</source>
      <translation>Aucun seuil ne donne {target} de {metric} de façon sûre.</translation>
    </message>
    <message>
      <source>No: fail.</source>
      <translation>Non : échec.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Aucun</translation>
    </message>
    <message>
      <source>None in {radius}</source>
      <translation>Aucun à {radius}</translation>
    </message>
    <message>
      <source>None of the OSM features has a location to count it at.</source>
      <translation>Aucune des entités OSM n'a de position où la compter.</translation>
    </message>
    <message>
      <source>None of the points has a location to count it at.</source>
      <translation>Aucun des points n'a de position où le compter.</translation>
    </message>
    <message>
      <source>None reaches it in the labels so far.</source>
      <translation>Aucun n'y parvient d'après les annotations actuelles.</translation>
    </message>
    <message>
      <source>Not decided yet.</source>
      <translation>Pas encore tranché.</translation>
    </message>
    <message>
      <source>Not found: {reason}</source>
      <translation>Non trouvé : {reason}</translation>
    </message>
    <message>
      <source>Not in the queue; {key} returns.</source>
      <translation>Hors de la file ; {key} pour revenir.</translation>
    </message>
    <message>
      <source>Not shown: {count:,} records far from the rest or with no location.</source>
      <translation>Non représentées : {count:,} fiches éloignées des autres ou sans position.</translation>
    </message>
    <message>
      <source>Not shown: {count} record far from the rest or with no location.</source>
      <translation>Non représentée : {count} fiche éloignée des autres ou sans position.</translation>
    </message>
    <message>
      <source>Not yet within {points:g} points.</source>
      <translation>Pas encore à {points:g} points près.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Note ({key})</source>
      <translation>Note ({key})</translation>
    </message>
    <message>
      <source>Nothing has been answered twice yet. Do a blind second pass first.</source>
      <translation>Rien n'a encore reçu deux réponses. Faites d'abord une seconde passe à l'aveugle.</translation>
    </message>
    <message>
      <source>Nothing is left to label</source>
      <translation>Plus rien à annoter</translation>
    </message>
    <message>
      <source>Nothing is left to label.</source>
      <translation>Il ne reste rien à annoter.</translation>
    </message>
    <message>
      <source>Nothing is undecided, so nothing was drawn.</source>
      <translation>Rien n'est indécis : rien n'a été tiré.</translation>
    </message>
    <message>
      <source>Now and then one tile is plainly wrong on purpose, and is never stored. If you confirm it, the screen is not saved. The report counts these.</source>
      <translation>Parfois, une vignette est nettement fausse à dessein ; elle n'est jamais enregistrée. Si vous la confirmez, l'écran n'est pas enregistré. Le rapport compte ces cas.</translation>
    </message>
    <message>
      <source>Number of OSM features</source>
      <translation>Nombre d'entités OSM</translation>
    </message>
    <message>
      <source>Number of labelled records that count</source>
      <translation>Nombre de fiches annotées qui comptent</translation>
    </message>
    <message>
      <source>Number of new verdicts</source>
      <translation>Nombre de nouveaux verdicts</translation>
    </message>
    <message>
      <source>Number of records</source>
      <translation>Nombre de fiches</translation>
    </message>
    <message>
      <source>Number of records in this draw</source>
      <translation>Nombre de fiches de ce tirage</translation>
    </message>
    <message>
      <source>Number of records with a proposal</source>
      <translation>Nombre de fiches avec proposition</translation>
    </message>
    <message>
      <source>Number of rows</source>
      <translation>Nombre de lignes</translation>
    </message>
    <message>
      <source>Number of strata</source>
      <translation>Nombre de strates</translation>
    </message>
    <message>
      <source>Number of tasks</source>
      <translation>Nombre de tâches</translation>
    </message>
    <message>
      <source>Number of the slice to act on</source>
      <translation>Numéro du segment à traiter</translation>
    </message>
    <message>
      <source>OSM class column or tag</source>
      <translation>Colonne ou tag de la classe OSM</translation>
    </message>
    <message>
      <source>OSM data</source>
      <translation>Données OSM</translation>
    </message>
    <message>
      <source>OSM features</source>
      <translation>Entités OSM</translation>
    </message>
    <message>
      <source>OSM features per km², counted in a {side:g} km square</source>
      <translation>entités OSM par km², comptées dans un carré de {side:g} km</translation>
    </message>
    <message>
      <source>OSM features that no record claims…</source>
      <translation>Les entités OSM qu'aucune fiche ne revendique…</translation>
    </message>
    <message>
      <source>OSM features: {added:,} added, {removed:,} removed.</source>
      <translation>Entités OSM : {added:,} en plus, {removed:,} en moins.</translation>
    </message>
    <message>
      <source>OSM id</source>
      <translation>Id OSM</translation>
    </message>
    <message>
      <source>OSM id column</source>
      <translation>Colonne d'identifiant OSM</translation>
    </message>
    <message>
      <source>OSM id column of the true pairs</source>
      <translation>Colonne des identifiants OSM des paires vraies</translation>
    </message>
    <message>
      <source>OSM lines</source>
      <translation>Lignes OSM</translation>
    </message>
    <message>
      <source>OSM name column or tag</source>
      <translation>Colonne ou tag du nom OSM</translation>
    </message>
    <message>
      <source>OSM outlines</source>
      <translation>Contours OSM</translation>
    </message>
    <message>
      <source>OSM tag</source>
      <translation>Tag OSM</translation>
    </message>
    <message>
      <source>OSM tag that holds record ids</source>
      <translation>Tag OSM portant les identifiants des fiches</translation>
    </message>
    <message>
      <source>OSM tag {key}</source>
      <translation>Tag OSM {key}</translation>
    </message>
    <message>
      <source>Of several proposed features, the best counts.</source>
      <translation>Parmi plusieurs entités proposées, la meilleure compte.</translation>
    </message>
    <message>
      <source>Of the counterparts: {shares}.</source>
      <translation>Parmi les homologues : {shares}.</translation>
    </message>
    <message>
      <source>Of the records with links, {share} are only partly right: they have a right link, and a wrong or a missing one too.</source>
      <translation>Parmi les fiches liées, {share} ne sont justes qu'en partie : elles ont un lien juste, mais aussi un lien erroné ou manquant.</translation>
    </message>
    <message>
      <source>Of the regions, {keys}.</source>
      <translation>Parmi les régions, {keys}.</translation>
    </message>
    <message>
      <source>Of their links {share} are right{against}.</source>
      <translation>Parmi leurs liens, {share} sont justes{against}.</translation>
    </message>
    <message>
      <source>Of these {share} are right{against}.</source>
      <translation>Parmi elles, {share} sont justes{against}.</translation>
    </message>
    <message>
      <source>Of {count:,} classes, the commonest are shown.</source>
      <translation>Sur {count:,} classes, les plus fréquentes sont affichées.</translation>
    </message>
    <message>
      <source>Off unless asked for: the figures may steer your answers.</source>
      <translation>Sur demande seulement : les mesures peuvent influencer vos réponses.</translation>
    </message>
    <message>
      <source>Oldest run first</source>
      <translation>La plus ancienne d'abord</translation>
    </message>
    <message>
      <source>One stratum</source>
      <translation>Une strate</translation>
    </message>
    <message>
      <source>Only each record's best candidate is scored. If the run means the others as links too, let the study count links.</source>
      <translation>Seul le meilleur candidat de chaque fiche est évalué. Si les autres sont aussi des liens de l'exécution, faites compter les liens à l'étude.</translation>
    </message>
    <message>
      <source>Only forecast</source>
      <translation>Prévoir seulement</translation>
    </message>
    <message>
      <source>Only proposals were judged. No search for missed counterparts counts.</source>
      <translation>Seules les propositions ont été jugées. Aucune recherche d'homologues manqués ne compte.</translation>
    </message>
    <message>
      <source>Only this one</source>
      <translation>Celle-ci seule</translation>
    </message>
    <message>
      <source>Only this stratum, region or other label</source>
      <translation>Seulement cette strate, région ou autre valeur</translation>
    </message>
    <message>
      <source>Only unsure and disputed</source>
      <translation>Incertaines et contestées seulement</translation>
    </message>
    <message>
      <source>Only unsure answers are left to settle.</source>
      <translation>Il ne reste que des réponses incertaines à trancher.</translation>
    </message>
    <message>
      <source>Only {name}</source>
      <translation>Seulement {name}</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>En suspens</translation>
    </message>
    <message>
      <source>Open a study</source>
      <translation>Ouvrir une étude</translation>
    </message>
    <message>
      <source>Open a study…</source>
      <translation>Ouvrir une étude…</translation>
    </message>
    <message>
      <source>Open or set up a study with a run first.</source>
      <translation>Ouvrez ou préparez d'abord une étude avec une exécution.</translation>
    </message>
    <message>
      <source>Open questions</source>
      <translation>Questions ouvertes</translation>
    </message>
    <message>
      <source>Open questions…</source>
      <translation>Questions ouvertes…</translation>
    </message>
    <message>
      <source>Open the attribute table</source>
      <translation>Ouvrir la table d'attributs</translation>
    </message>
    <message>
      <source>Open the place in JOSM</source>
      <translation>Ouvrir le lieu dans JOSM</translation>
    </message>
    <message>
      <source>Open the place on openstreetmap.org</source>
      <translation>Ouvrir le lieu sur openstreetmap.org</translation>
    </message>
    <message>
      <source>Open the record on the Label page (double click)</source>
      <translation>Ouvrir la fiche sur la page Annoter (double clic)</translation>
    </message>
    <message>
      <source>Open the record's feature on openstreetmap.org</source>
      <translation>Ouvrir l'entité de la fiche sur openstreetmap.org</translation>
    </message>
    <message>
      <source>Open {file}</source>
      <translation>Ouvrir {file}</translation>
    </message>
    <message>
      <source>OpenStreetMap basemap</source>
      <translation>Fond de carte OpenStreetMap</translation>
    </message>
    <message>
      <source>Opening the study</source>
      <translation>Ouverture de l'étude</translation>
    </message>
    <message>
      <source>Other promises</source>
      <translation>Autres garanties</translation>
    </message>
    <message>
      <source>Other ways to count</source>
      <translation>Autres façons de compter</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Issue</translation>
    </message>
    <message>
      <source>Outcome: {outcome}</source>
      <translation>Issue : {outcome}</translation>
    </message>
    <message>
      <source>Outcomes</source>
      <translation>Issues</translation>
    </message>
    <message>
      <source>Outcomes of the sampled records…</source>
      <translation>Issues des fiches tirées…</translation>
    </message>
    <message>
      <source>Outline a region on the map, to get figures for it</source>
      <translation>Tracer une région sur la carte, pour en obtenir les mesures</translation>
    </message>
    <message>
      <source>Overall</source>
      <translation>Ensemble</translation>
    </message>
    <message>
      <source>Overall, {changes}.</source>
      <translation>Au total, l'écart est de {changes}.</translation>
    </message>
    <message>
      <source>Overlap of the bounding boxes</source>
      <translation>Recouvrement des emprises</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>Vue d'ensemble</translation>
    </message>
    <message>
      <source>Overview of all records and proposals</source>
      <translation>Vue d'ensemble des fiches et des propositions</translation>
    </message>
    <message>
      <source>Pairs added from the tag '{key}': {count:,}.</source>
      <translation>Paires ajoutées d'après le tag « {key} » : {count:,}.</translation>
    </message>
    <message>
      <source>Parks and woods</source>
      <translation>Parcs et bois</translation>
    </message>
    <message>
      <source>Part of the region lies off this map's globe.</source>
      <translation>Une partie de la région sort du globe de cette carte.</translation>
    </message>
    <message>
      <source>Partly right</source>
      <translation>Partiel</translation>
    </message>
    <message>
      <source>Passed</source>
      <translation>Réussi</translation>
    </message>
    <message>
      <source>Pick a layer, or add one from a file.</source>
      <translation>Choisissez une couche, ou ajoutez-en une depuis un fichier.</translation>
    </message>
    <message>
      <source>Pile</source>
      <translation>Pile</translation>
    </message>
    <message>
      <source>Piles</source>
      <translation>Piles</translation>
    </message>
    <message>
      <source>Piles by stratum</source>
      <translation>Piles par strate</translation>
    </message>
    <message>
      <source>Pin the baseline</source>
      <translation>Épingler la référence</translation>
    </message>
    <message>
      <source>Pinning the baseline</source>
      <translation>Épinglage de la référence</translation>
    </message>
    <message>
      <source>Place names</source>
      <translation>Toponymes</translation>
    </message>
    <message>
      <source>Placing records in polygons</source>
      <translation>Placement des fiches dans les polygones</translation>
    </message>
    <message>
      <source>Plan of the sample</source>
      <translation>Plan de l'échantillon</translation>
    </message>
    <message>
      <source>Planning…</source>
      <translation>Planification…</translation>
    </message>
    <message>
      <source>Point at a tile to compare all its fields.</source>
      <translation>Survolez une vignette pour comparer tous ses champs.</translation>
    </message>
    <message>
      <source>Points either way: a forecast of half the 95% interval's width</source>
      <translation>Points de part et d'autre : demi-largeur prévue de l'intervalle à 95%</translation>
    </message>
    <message>
      <source>Points to gain</source>
      <translation>Points à gagner</translation>
    </message>
    <message>
      <source>Polygons</source>
      <translation>Polygones</translation>
    </message>
    <message>
      <source>Polygons' class column</source>
      <translation>Colonne de classe des polygones</translation>
    </message>
    <message>
      <source>Polygons' density column</source>
      <translation>Colonne de densité des polygones</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Précision</translation>
    </message>
    <message>
      <source>Precision and recall</source>
      <translation>Précision et rappel</translation>
    </message>
    <message>
      <source>Precision and recall are unknown until one is labelled.</source>
      <translation>La précision et le rappel restent inconnus tant qu'aucun n'est annoté.</translation>
    </message>
    <message>
      <source>Precision and recall by stratum</source>
      <translation>Précision et rappel par strate</translation>
    </message>
    <message>
      <source>Precision and recall by threshold</source>
      <translation>Précision et rappel selon le seuil</translation>
    </message>
    <message>
      <source>Precision and recall in one</source>
      <translation>Précision et rappel en une mesure</translation>
    </message>
    <message>
      <source>Precision for an import, recall for an enrichment</source>
      <translation>La précision pour un import, le rappel pour un enrichissement</translation>
    </message>
    <message>
      <source>Precision is the share of proposed matches that are right. Recall is the share of the records with a counterpart in OSM that get it.</source>
      <translation>La précision est la part des appariements proposés qui sont justes. Le rappel est la part des fiches ayant un homologue dans OSM qui l'obtiennent.</translation>
    </message>
    <message>
      <source>Precision where a feature is shared</source>
      <translation>Précision quand une entité est partagée</translation>
    </message>
    <message>
      <source>Precision {precision}, recall {recall}.</source>
      <translation>Précision {precision}, rappel {recall}.</translation>
    </message>
    <message>
      <source>Precision@1</source>
      <translation>Précision@1</translation>
    </message>
    <message>
      <source>Precision@N</source>
      <translation>Précision@N</translation>
    </message>
    <message>
      <source>Precision@{top}: of the records that have a counterpart, the share with one among the run's first {top} candidates, whatever the threshold</source>
      <translation>Précision@{top} : parmi les fiches qui ont un homologue, la part qui en a un dans les {top} premiers candidats de l'exécution, quel que soit le seuil</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>Prédit</translation>
    </message>
    <message>
      <source>Preparing the queue…</source>
      <translation>Préparation de la file…</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Aperçu</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Avancement</translation>
    </message>
    <message>
      <source>Promise</source>
      <translation>Garantie</translation>
    </message>
    <message>
      <source>Proposal</source>
      <translation>Proposition</translation>
    </message>
    <message>
      <source>Proposals</source>
      <translation>Propositions</translation>
    </message>
    <message>
      <source>Proposals of {run}</source>
      <translation>Propositions de {run}</translation>
    </message>
    <message>
      <source>Proposals only, with no searching</source>
      <translation>Propositions seules, sans recherche</translation>
    </message>
    <message>
      <source>Proposals that share a feature</source>
      <translation>Propositions à entité partagée</translation>
    </message>
    <message>
      <source>Proposals that would edit the wrong feature</source>
      <translation>Propositions qui modifieraient la mauvaise entité</translation>
    </message>
    <message>
      <source>Proposals: {count:,}</source>
      <translation>Propositions : {count:,}</translation>
    </message>
    <message>
      <source>Proposed</source>
      <translation>Proposé</translation>
    </message>
    <message>
      <source>Provisional</source>
      <translation>Provisoire</translation>
    </message>
    <message>
      <source>Provisional: {count:,} open.</source>
      <translation>Provisoire : {count:,} en suspens.</translation>
    </message>
    <message>
      <source>Publish the labellers' notes</source>
      <translation>Publier les notes des annotateurs</translation>
    </message>
    <message>
      <source>QGIS cannot place this record in the project's CRS. Choose another.</source>
      <translation>QGIS ne peut pas placer cette fiche dans le SCR du projet. Choisissez-en un autre.</translation>
    </message>
    <message>
      <source>QGIS cannot read the layer {name}.</source>
      <translation>QGIS ne peut pas lire la couche {name}.</translation>
    </message>
    <message>
      <source>QGIS reads '{column}' as numbers, so ids such as 01 and 001 look alike in a filtered or edited layer. Add the layer again with that field as text.</source>
      <translation>QGIS lit « {column} » comme des nombres : dans une couche filtrée ou modifiée, des identifiants comme 01 et 001 se confondent. Ajoutez à nouveau la couche avec ce champ en texte.</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Question</translation>
    </message>
    <message>
      <source>Random among changed records</source>
      <translation>Aléatoire parmi les fiches modifiées</translation>
    </message>
    <message>
      <source>Random, in place of labels that a run has seen</source>
      <translation>Aléatoire, à la place d'annotations qu'une exécution a vues</translation>
    </message>
    <message>
      <source>Random, with more of the likely errors (focused)</source>
      <translation>Aléatoire, avec davantage d'erreurs probables (ciblé)</translation>
    </message>
    <message>
      <source>Rank of the score</source>
      <translation>Rang du score</translation>
    </message>
    <message>
      <source>Ranking candidates</source>
      <translation>Classement des candidats</translation>
    </message>
    <message>
      <source>Raw</source>
      <translation>Brut</translation>
    </message>
    <message>
      <source>Reach</source>
      <translation>Viser</translation>
    </message>
    <message>
      <source>Read again</source>
      <translation>Relire</translation>
    </message>
    <message>
      <source>Reading a raster needs GDAL's Python bindings. Do this in QGIS, which has them, or install the package 'gdal'.</source>
      <translation>La lecture d'un raster demande les liaisons Python de GDAL. Faites-la dans QGIS, qui les fournit, ou installez le paquet « gdal ».</translation>
    </message>
    <message>
      <source>Reading the OSM features</source>
      <translation>Lecture des entités OSM</translation>
    </message>
    <message>
      <source>Reading the labels</source>
      <translation>Lecture des annotations</translation>
    </message>
    <message>
      <source>Reading the raster</source>
      <translation>Lecture du raster</translation>
    </message>
    <message>
      <source>Reading the records</source>
      <translation>Lecture des fiches</translation>
    </message>
    <message>
      <source>Reading the run</source>
      <translation>Lecture de l'exécution</translation>
    </message>
    <message>
      <source>Reading {file}</source>
      <translation>Lecture de {file}</translation>
    </message>
    <message>
      <source>Reads a matcher's output into the study. Columns that are left empty are guessed. The threshold is inclusive. The labels that the study has count for the new run too. A run that replaces another keeps its threshold and the direction of its scores.</source>
      <translation>Lit la sortie d'un apparieur dans l'étude. Les colonnes laissées vides sont devinées. Le seuil est inclusif. Les annotations de l'étude comptent aussi pour la nouvelle exécution. Une exécution qui en remplace une autre garde son seuil et le sens de ses scores.</translation>
    </message>
    <message>
      <source>Reads the records and the OSM data into a new study, stratified by density and class. Columns that are left empty are guessed. An existing file is never overwritten. A study asked for as a temporary file is kept in the QGIS profile instead, so that its labels outlast QGIS. The study holds every column of the records that is not left out, and the log lists them.</source>
      <translation>Lit les fiches et les données OSM dans une nouvelle étude, stratifiée par densité et par classe. Les colonnes laissées vides sont devinées. Un fichier existant n'est jamais écrasé. Une étude demandée comme fichier temporaire est conservée dans le profil QGIS, afin que ses annotations survivent à la fermeture de QGIS. L'étude contient toutes les colonnes non exclues des fiches, et le journal les énumère.</translation>
    </message>
    <message>
      <source>Reason for review</source>
      <translation>Motif de la vérification</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Rappel</translation>
    </message>
    <message>
      <source>Recall by radius</source>
      <translation>Rappel selon le rayon</translation>
    </message>
    <message>
      <source>Recall lost</source>
      <translation>Rappel perdu</translation>
    </message>
    <message>
      <source>Recent studies</source>
      <translation>Études récentes</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>Fiche</translation>
    </message>
    <message>
      <source>Record (click to revisit)</source>
      <translation>Fiche (cliquez pour revoir)</translation>
    </message>
    <message>
      <source>Record id column</source>
      <translation>Colonne d'identifiant des fiches</translation>
    </message>
    <message>
      <source>Record id column of the true pairs</source>
      <translation>Colonne des identifiants de fiche des paires vraies</translation>
    </message>
    <message>
      <source>Record is in OSM</source>
      <translation>La fiche est dans OSM</translation>
    </message>
    <message>
      <source>Record is not in OSM</source>
      <translation>La fiche n'est pas dans OSM</translation>
    </message>
    <message>
      <source>Record: {name}. Right-click to label it.</source>
      <translation>Fiche : {name}. Clic droit pour l'annoter.</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>Fiches</translation>
    </message>
    <message>
      <source>Records (zoom in for all)</source>
      <translation>Fiches (zoomez pour tout voir)</translation>
    </message>
    <message>
      <source>Records for which they are all (SQL)</source>
      <translation>Fiches pour lesquelles elles sont complètes (SQL)</translation>
    </message>
    <message>
      <source>Records left for review: {count:,}, or about {time} of work.</source>
      <translation>Fiches restant à vérifier : {count:,}, soit environ {time} de travail.</translation>
    </message>
    <message>
      <source>Records that a Conflator preview omits</source>
      <translation>Fiches omises par un aperçu de Conflator</translation>
    </message>
    <message>
      <source>Records that are left for people</source>
      <translation>Fiches laissées à des personnes</translation>
    </message>
    <message>
      <source>Records that are safe to create in OSM</source>
      <translation>Fiches que l'on peut créer sans risque dans OSM</translation>
    </message>
    <message>
      <source>Records that claim the feature</source>
      <translation>Fiches qui revendiquent l'entité</translation>
    </message>
    <message>
      <source>Records that lose their proposal become duplicates if you add them. For an import, use Decide.</source>
      <translation>Les fiches qui perdent leur proposition deviennent des doublons si vous les ajoutez. Pour un import, utilisez Décider.</translation>
    </message>
    <message>
      <source>Records that the intervals are for</source>
      <translation>Fiches pour lesquelles valent les intervalles</translation>
    </message>
    <message>
      <source>Records to add</source>
      <translation>Fiches à ajouter</translation>
    </message>
    <message>
      <source>Records to ask again, as their data has changed: {count:,}.</source>
      <translation>Fiches à revoir, car leurs données ont changé : {count:,}.</translation>
    </message>
    <message>
      <source>Records to review</source>
      <translation>Fiches à vérifier</translation>
    </message>
    <message>
      <source>Records to sample</source>
      <translation>Fiches à échantillonner</translation>
    </message>
    <message>
      <source>Records to update</source>
      <translation>Fiches pour modification</translation>
    </message>
    <message>
      <source>Records whose match in OSM is safe to apply</source>
      <translation>Fiches dont l'appariement dans OSM peut être appliqué sans risque</translation>
    </message>
    <message>
      <source>Records with a counterpart</source>
      <translation>Fiches avec homologue</translation>
    </message>
    <message>
      <source>Records with a link to a feature that is linked to another record too: {count:,}.</source>
      <translation>Fiches liées à un objet qui est aussi lié à une autre fiche : {count:,}.</translation>
    </message>
    <message>
      <source>Records with a rarer value: {count:,}.</source>
      <translation>Fiches à valeur plus rare : {count:,}.</translation>
    </message>
    <message>
      <source>Records with an answer from before their data changed, which was left out: {count:,}. To confirm such answers, import a file that answers just the queue.</source>
      <translation>Fiches dont une réponse, antérieure au changement de leurs données, a été ignorée : {count:,}. Pour confirmer ces réponses, importez un fichier qui ne répond qu'à la file.</translation>
    </message>
    <message>
      <source>Records: the best link of each</source>
      <translation>Fiches : le meilleur lien de chacune</translation>
    </message>
    <message>
      <source>Records: {added:,} added, {removed:,} removed.</source>
      <translation>Fiches : {added:,} en plus, {removed:,} en moins.</translation>
    </message>
    <message>
      <source>Records: {count:,}</source>
      <translation>Fiches : {count:,}</translation>
    </message>
    <message>
      <source>Records: {records:,}, of which {proposals:,} with a proposal.</source>
      <translation>Fiches : {records:,}, dont {proposals:,} avec une proposition.</translation>
    </message>
    <message>
      <source>Region</source>
      <translation>Région</translation>
    </message>
    <message>
      <source>Region layer</source>
      <translation>Zonage</translation>
    </message>
    <message>
      <source>Region name column</source>
      <translation>Colonne du nom des régions</translation>
    </message>
    <message>
      <source>Region {number}</source>
      <translation>Région {number}</translation>
    </message>
    <message>
      <source>Regions from a layer</source>
      <translation>Régions d'une couche</translation>
    </message>
    <message>
      <source>Regression in: {strata}</source>
      <translation>Régression dans : {strata}</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>Réannoter</translation>
    </message>
    <message>
      <source>Remove a draw that was made by mistake. Labels stay.</source>
      <translation>Supprimer un tirage fait par erreur. Les annotations restent.</translation>
    </message>
    <message>
      <source>Remove a run</source>
      <translation>Supprimer une exécution</translation>
    </message>
    <message>
      <source>Remove the run “{run}”? Every label is kept.</source>
      <translation>Supprimer l'exécution « {run} » ? Toutes les annotations sont conservées.</translation>
    </message>
    <message>
      <source>Remove this draw? Its labels stay in the study, and count again when another draw reaches them.

Never remove a draw because of what its labels show.</source>
      <translation>Supprimer ce tirage ? Ses annotations restent dans l'étude et compteront de nouveau quand un autre tirage les atteindra.

Ne supprimez jamais un tirage à cause de ce que montrent ses annotations.</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Supprimer…</translation>
    </message>
    <message>
      <source>Removing the draw</source>
      <translation>Suppression du tirage</translation>
    </message>
    <message>
      <source>Removing the run</source>
      <translation>Suppression de l'exécution</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Renommer</translation>
    </message>
    <message>
      <source>Rename the region</source>
      <translation>Renommer la région</translation>
    </message>
    <message>
      <source>Replace a run of the same name</source>
      <translation>Remplacer une exécution du même nom</translation>
    </message>
    <message>
      <source>Replace existing tables and layers</source>
      <translation>Remplacer les tables et couches existantes</translation>
    </message>
    <message>
      <source>Replaces the study's strata with the cross of what is chosen; with nothing chosen there is one stratum. Every label is kept. Density is that of the records unless another source is given.</source>
      <translation>Remplace les strates de l'étude par le croisement des critères choisis ; sans critère, il y a une seule strate. Toutes les annotations sont conservées. La densité est celle des fiches, sauf si une autre source est donnée.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Rapport</translation>
    </message>
    <message>
      <source>Report…</source>
      <translation>Rapport…</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>Réinitialiser</translation>
    </message>
    <message>
      <source>Reshape</source>
      <translation>Remodeler</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Result of the target</source>
      <translation>Résultat pour la cible</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Résultats</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Vérifier</translation>
    </message>
    <message>
      <source>Roads</source>
      <translation>Routes</translation>
    </message>
    <message>
      <source>Rows after a record's best: {count:,}. What are they?</source>
      <translation>Lignes après la meilleure : {count:,}. Que sont-elles ?</translation>
    </message>
    <message>
      <source>Rows are the class of a record's true counterpart and columns that of the proposed feature, with {none} for no feature. A cell has the estimated number of records, then the number labelled in square brackets.</source>
      <translation>Les lignes donnent la classe du véritable homologue d'une fiche et les colonnes celle de l'entité proposée, {none} signifiant aucune entité. Une cellule contient le nombre estimé de fiches, puis entre crochets le nombre de fiches annotées.</translation>
    </message>
    <message>
      <source>Rows merged with others of the same id: {n:,}.</source>
      <translation>Lignes fusionnées avec d'autres de même identifiant : {n:,}.</translation>
    </message>
    <message>
      <source>Rows that pass the threshold but are not their record's best, and so go unscored: {count:,}. If they are links, have the study count links. If they are runners-up, say so with {@best_only}.</source>
      <translation>Lignes qui atteignent le seuil sans être les meilleures de leur fiche, et ne sont donc pas évaluées : {count:,}. Si ce sont des liens, faites compter les liens à l'étude. Si ce sont des seconds choix, indiquez-le avec {@best_only}.</translation>
    </message>
    <message>
      <source>Rows: {rows}. Columns: {columns}.</source>
      <translation>Lignes : {rows}. Colonnes : {columns}.</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Règle</translation>
    </message>
    <message>
      <source>Rule…</source>
      <translation>Règle…</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Exécution</translation>
    </message>
    <message>
      <source>Run '{name}' has a proposal for {proposed:,} of {count:,} records.</source>
      <translation>L'exécution « {name} » a une proposition pour {proposed:,} des {count:,} fiches.</translation>
    </message>
    <message>
      <source>Run '{name}' has a proposal for {proposed} of {count} record.</source>
      <translation>L'exécution « {name} » a une proposition pour {proposed} fiche sur {count}.</translation>
    </message>
    <message>
      <source>Run '{name}' has no scores, so a threshold cannot apply. Name the score column, or leave the threshold out.</source>
      <translation>L'exécution « {name} » n'a pas de scores : aucun seuil ne peut s'appliquer. Désignez la colonne du score, ou omettez le seuil.</translation>
    </message>
    <message>
      <source>Run '{name}' has no scores, so it has no threshold to set.</source>
      <translation>L'exécution « {name} » n'a pas de scores, donc pas de seuil à régler.</translation>
    </message>
    <message>
      <source>Run '{name}' is pinned as the baseline, so it cannot change. Unpin it first, or pin another run.</source>
      <translation>L'exécution '{name}' est épinglée comme référence et ne peut donc pas changer. Désépinglez-la d'abord, ou épinglez-en une autre.</translation>
    </message>
    <message>
      <source>Run '{name}' was removed from this study, and stays out.</source>
      <translation>L'exécution « {name} » a été retirée de cette étude, et n'y revient pas.</translation>
    </message>
    <message>
      <source>Run (the newest if empty)</source>
      <translation>Exécution (la plus récente si vide)</translation>
    </message>
    <message>
      <source>Run minus baseline, in points, with 95% intervals.</source>
      <translation>Exécution moins référence, en points, avec intervalles à 95%.</translation>
    </message>
    <message>
      <source>Run name</source>
      <translation>Nom de l'exécution</translation>
    </message>
    <message>
      <source>Run this in Terminal:</source>
      <translation>Lancez ceci dans le Terminal :</translation>
    </message>
    <message>
      <source>Run this in a terminal:</source>
      <translation>Lancez ceci dans un terminal :</translation>
    </message>
    <message>
      <source>Run whose review pile to split instead</source>
      <translation>Exécution dont répartir plutôt la pile à vérifier</translation>
    </message>
    <message>
      <source>Runners-up: only the best is a match</source>
      <translation>Des seconds choix : seule la meilleure compte</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Exécutions</translation>
    </message>
    <message>
      <source>Runs '{baseline}' and '{run}' propose the same, so nothing was drawn.</source>
      <translation>Les exécutions « {baseline} » et « {run} » proposent la même chose : rien n'a été tiré.</translation>
    </message>
    <message>
      <source>SQL, such as type = 'school'</source>
      <translation>SQL, par exemple type = 'school'</translation>
    </message>
    <message>
      <source>Same</source>
      <translation>Identique</translation>
    </message>
    <message>
      <source>Same, but</source>
      <translation>Identique, mais</translation>
    </message>
    <message>
      <source>Same, but flagged as</source>
      <translation>Identique, mais signalé comme</translation>
    </message>
    <message>
      <source>Same, but: {flag}</source>
      <translation>Identique, mais : {flag}</translation>
    </message>
    <message>
      <source>Same: {numbers}</source>
      <translation>Identique : {numbers}</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Échantillon</translation>
    </message>
    <message>
      <source>Sample for run</source>
      <translation>Échantillon pour</translation>
    </message>
    <message>
      <source>Sample more</source>
      <translation>Tirer plus</translation>
    </message>
    <message>
      <source>Sample the changed records where the check is undecided, and label them</source>
      <translation>Tirer des fiches modifiées là où le contrôle est indécis, et les annoter</translation>
    </message>
    <message>
      <source>Sample what changed</source>
      <translation>Échantillonner les changements</translation>
    </message>
    <message>
      <source>Sampled</source>
      <translation>Tirées</translation>
    </message>
    <message>
      <source>Sampled records that are not labelled yet</source>
      <translation>Fiches tirées qui ne sont pas encore annotées</translation>
    </message>
    <message>
      <source>Samples the records on which two runs differ, which settles a check with the fewest labels. With no size, it draws the next round in the strata where the check is undecided.</source>
      <translation>Échantillonne les fiches où deux exécutions diffèrent, ce qui tranche un contrôle avec le moins d'annotations. Sans taille, tire le tour suivant dans les strates où le contrôle est indécis.</translation>
    </message>
    <message>
      <source>Sample…</source>
      <translation>Échantillon…</translation>
    </message>
    <message>
      <source>Save a copy</source>
      <translation>Enregistrer une copie</translation>
    </message>
    <message>
      <source>Save a copy…</source>
      <translation>Enregistrer une copie…</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Enregistrer sous</translation>
    </message>
    <message>
      <source>Save the report</source>
      <translation>Enregistrer le rapport</translation>
    </message>
    <message>
      <source>Save the study as</source>
      <translation>Enregistrer l'étude sous</translation>
    </message>
    <message>
      <source>Save the table</source>
      <translation>Enregistrer la table</translation>
    </message>
    <message>
      <source>Save this raster as a file of its own, such as a GeoTIFF.</source>
      <translation>Enregistrez ce raster dans son propre fichier, par exemple un GeoTIFF.</translation>
    </message>
    <message>
      <source>Saved the run '{name}'.</source>
      <translation>L'exécution '{name}' est enregistrée.</translation>
    </message>
    <message>
      <source>Saved the run {name}.</source>
      <translation>Exécution {name} enregistrée.</translation>
    </message>
    <message>
      <source>Saved {count:,} rows to {file}.</source>
      <translation>{count:,} lignes enregistrées dans {file}.</translation>
    </message>
    <message>
      <source>Saved {file} with {count} strata and seed {seed}.</source>
      <translation>{file} enregistré avec {count} strates et la graine {seed}.</translation>
    </message>
    <message>
      <source>Saved {file} with {count} stratum and seed {seed}.</source>
      <translation>{file} enregistré avec {count} strate et la graine {seed}.</translation>
    </message>
    <message>
      <source>Saved {file}.</source>
      <translation>{file} enregistré.</translation>
    </message>
    <message>
      <source>Saved {name}. Next, draw a sample to label.</source>
      <translation>{name} est enregistré. Tirez maintenant un échantillon à annoter.</translation>
    </message>
    <message>
      <source>Saving the decisions</source>
      <translation>Enregistrement des décisions</translation>
    </message>
    <message>
      <source>Saving the labels</source>
      <translation>Enregistrement des annotations</translation>
    </message>
    <message>
      <source>Saving the merge</source>
      <translation>Enregistrement de la fusion</translation>
    </message>
    <message>
      <source>Saving the rule</source>
      <translation>Enregistrement de la règle</translation>
    </message>
    <message>
      <source>Saving the run</source>
      <translation>Enregistrement de l'exécution</translation>
    </message>
    <message>
      <source>Saving the sample</source>
      <translation>Enregistrement de l'échantillon</translation>
    </message>
    <message>
      <source>Saving the strata</source>
      <translation>Enregistrement des strates</translation>
    </message>
    <message>
      <source>Saving the study</source>
      <translation>Enregistrement de l'étude</translation>
    </message>
    <message>
      <source>Say when a record and a feature count as the same. The report quotes the rule, and each label remembers the version that it was given under.</source>
      <translation>Dites quand une fiche et une entité comptent comme identiques. Le rapport cite la règle, et chaque annotation retient la version sous laquelle elle a été donnée.</translation>
    </message>
    <message>
      <source>Say where it is now, or make the strata without it.</source>
      <translation>Indiquez où elle se trouve maintenant, ou formez les strates sans elle.</translation>
    </message>
    <message>
      <source>Say where to save the study.</source>
      <translation>Indiquez où enregistrer l'étude.</translation>
    </message>
    <message>
      <source>Say which column of the polygons names the regions.</source>
      <translation>Indiquez quelle colonne des polygones nomme les régions.</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <source>Score a run</source>
      <translation>Évaluer une exécution</translation>
    </message>
    <message>
      <source>Score a run against true pairs</source>
      <translation>Évaluer une exécution sur des paires vraies</translation>
    </message>
    <message>
      <source>Score column</source>
      <translation>Colonne du score</translation>
    </message>
    <message>
      <source>Score every run</source>
      <translation>Évaluer toutes les exécutions</translation>
    </message>
    <message>
      <source>Score intervals for ratios of weighted totals, for more records like these; Wilson's where a stratum has one simple sample</source>
      <translation>Intervalles de score pour des rapports de totaux pondérés, pour d'autres fiches semblables ; ceux de Wilson quand une strate a un seul échantillon simple</translation>
    </message>
    <message>
      <source>Score intervals for ratios of weighted totals, for these very records (with the finite-population correction)</source>
      <translation>Intervalles de score pour des rapports de totaux pondérés, pour ces fiches mêmes (avec la correction pour population finie)</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Mesures</translation>
    </message>
    <message>
      <source>Scores a matcher's output against a table of all true pairs: exactly, and with no study. A record that the table gives no pair has no counterpart.</source>
      <translation>Évalue la sortie d'un apparieur sur une table de toutes les paires vraies : exactement, et sans étude. Une fiche sans paire dans la table n'a pas d'homologue.</translation>
    </message>
    <message>
      <source>Scores by kind of match</source>
      <translation>Mesures par type d'appariement</translation>
    </message>
    <message>
      <source>Scores by run</source>
      <translation>Mesures par exécution</translation>
    </message>
    <message>
      <source>Scores by stratum</source>
      <translation>Mesures par strate</translation>
    </message>
    <message>
      <source>Scores: {worst} (worst) to {best}.</source>
      <translation>Scores : de {worst} (le pire) à {best}.</translation>
    </message>
    <message>
      <source>Scoring the run</source>
      <translation>Évaluation de l'exécution</translation>
    </message>
    <message>
      <source>Searches every column for the few slices that hold most of a run's errors, or gives the figures by one column. One slice can be exported, sampled or sent to review.</source>
      <translation>Cherche dans toutes les colonnes les quelques segments qui concentrent les erreurs d'une exécution, ou donne les mesures selon une colonne. Un segment peut être exporté, échantillonné ou envoyé à la vérification.</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Recherche…</translation>
    </message>
    <message>
      <source>See how the piles stand.</source>
      <translation>Voyez où en sont les piles.</translation>
    </message>
    <message>
      <source>See the Results tab, or choose a larger goal above.</source>
      <translation>Voyez l'onglet Résultats, ou choisissez un objectif plus ambitieux ci-dessus.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Graine</translation>
    </message>
    <message>
      <source>Selected in the layer: {count:,}</source>
      <translation>Sélection dans la couche : {count:,}</translation>
    </message>
    <message>
      <source>Send it to review</source>
      <translation>L'envoyer à la vérification</translation>
    </message>
    <message>
      <source>Send them all to review</source>
      <translation>Tout envoyer à la vérification</translation>
    </message>
    <message>
      <source>Sent back</source>
      <translation>Renvoyée</translation>
    </message>
    <message>
      <source>Set up</source>
      <translation>Préparer</translation>
    </message>
    <message>
      <source>Set up or open a study first.</source>
      <translation>Préparez ou ouvrez d'abord une étude.</translation>
    </message>
    <message>
      <source>Setting the threshold</source>
      <translation>Réglage du seuil</translation>
    </message>
    <message>
      <source>Settings: {name}</source>
      <translation>Paramètres : {name}</translation>
    </message>
    <message>
      <source>Settle disagreements ({count})</source>
      <translation>Trancher les désaccords ({count})</translation>
    </message>
    <message>
      <source>Settle the point above to go on.</source>
      <translation>Réglez le point ci-dessus pour continuer.</translation>
    </message>
    <message>
      <source>Settle: who is right?</source>
      <translation>Trancher : qui a raison ?</translation>
    </message>
    <message>
      <source>Settling disagreements</source>
      <translation>Règlement des désaccords</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>Part</translation>
    </message>
    <message>
      <source>Share of additions that must be new</source>
      <translation>Part des ajouts qui doivent être nouveaux</translation>
    </message>
    <message>
      <source>Share of updates that must be right</source>
      <translation>Part des modifications qui doivent être justes</translation>
    </message>
    <message>
      <source>Should be</source>
      <translation>Attendu</translation>
    </message>
    <message>
      <source>Show the matcher's scores</source>
      <translation>Afficher les scores de l'apparieur</translation>
    </message>
    <message>
      <source>Show the rule</source>
      <translation>Afficher la règle</translation>
    </message>
    <message>
      <source>Show the whole queue, not only the share of {name}</source>
      <translation>Afficher toute la file, pas seulement la part de {name}</translation>
    </message>
    <message>
      <source>Simple</source>
      <translation>Simple</translation>
    </message>
    <message>
      <source>Simple random</source>
      <translation>Aléatoire simple</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Size for each stratum</source>
      <translation>Taille par strate</translation>
    </message>
    <message>
      <source>Size of the goal</source>
      <translation>Valeur de l'objectif</translation>
    </message>
    <message>
      <source>Sizing the strata</source>
      <translation>Dimensionnement des strates</translation>
    </message>
    <message>
      <source>Slice</source>
      <translation>Segment</translation>
    </message>
    <message>
      <source>Slices</source>
      <translation>Segments</translation>
    </message>
    <message>
      <source>Slicing the records</source>
      <translation>Découpage des fiches</translation>
    </message>
    <message>
      <source>So each label is weighted by the number of records that it stands for, from {least:,.1f} to {most:,.1f}. The raw counts describe only the sample. The weighted figure describes the data set, and is the one to quote.</source>
      <translation>Chaque annotation est donc pondérée par le nombre de fiches qu'elle représente, de {least:,.1f} à {most:,.1f}. Les effectifs bruts ne décrivent que l'échantillon. La mesure pondérée décrit le jeu de données ; c'est elle qu'il faut citer.</translation>
    </message>
    <message>
      <source>Some or all of the labels behind these piles are simulated.</source>
      <translation>Tout ou partie des annotations derrière ces piles sont simulées.</translation>
    </message>
    <message>
      <source>Sort the records</source>
      <translation>Trier les fiches</translation>
    </message>
    <message>
      <source>Sorting the records</source>
      <translation>Tri des fiches</translation>
    </message>
    <message>
      <source>Sorts the records into update, add and review, with a promise for the first two piles. It puts a round of questions in the queue. Answer them and run it again, until the status is 'standing'. Then export the tables 'decisions' and 'review'.</source>
      <translation>Trie les fiches en modifier, ajouter et vérifier, avec une garantie pour les deux premières piles. Une série de questions est mise dans la file. Répondez-y et relancez, jusqu'à l'état 'standing'. Exportez ensuite les tables 'decisions' et 'review'.</translation>
    </message>
    <message>
      <source>Source of the records</source>
      <translation>Source des fiches</translation>
    </message>
    <message>
      <source>Split it by area or class.</source>
      <translation>Découpez les données par zone ou par classe.</translation>
    </message>
    <message>
      <source>Split the queue</source>
      <translation>Répartir la file</translation>
    </message>
    <message>
      <source>Split the queue among colleagues…</source>
      <translation>Répartir la file entre collègues…</translation>
    </message>
    <message>
      <source>Split the review pile</source>
      <translation>Répartir la pile à vérifier</translation>
    </message>
    <message>
      <source>Split the review…</source>
      <translation>Répartir…</translation>
    </message>
    <message>
      <source>Splitting the queue</source>
      <translation>Répartition de la file</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Commencer</translation>
    </message>
    <message>
      <source>Start a new study</source>
      <translation>Nouvelle étude</translation>
    </message>
    <message>
      <source>Start here: every label counts later too.</source>
      <translation>Commencez ici : chaque annotation comptera aussi plus tard.</translation>
    </message>
    <message>
      <source>Start labelling</source>
      <translation>Commencer à annoter</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>État</translation>
    </message>
    <message>
      <source>Stops at pass or fail</source>
      <translation>S'arrête à la réussite ou à l'échec</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>Strates</translation>
    </message>
    <message>
      <source>Strata by a column</source>
      <translation>Strates selon une colonne</translation>
    </message>
    <message>
      <source>Strata or regions to send to review, separated by ;</source>
      <translation>Strates ou régions à faire vérifier, séparées par ;</translation>
    </message>
    <message>
      <source>Strata that fell, one to a line</source>
      <translation>Strates en baisse, une par ligne</translation>
    </message>
    <message>
      <source>Strata that pass: {met:,} of {count:,}; that fail: {failed:,}.</source>
      <translation>Strates réussies : {met:,} sur {count:,} ; en échec : {failed:,}.</translation>
    </message>
    <message>
      <source>Strata within {points:g} points: {met:,} of {count:,}. {then}</source>
      <translation>Strates à {points:g} points près : {met:,} sur {count:,}. {then}</translation>
    </message>
    <message>
      <source>Stratify</source>
      <translation>Stratifier</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>Strate</translation>
    </message>
    <message>
      <source>Stratum: {stratum}</source>
      <translation>Strate : {stratum}</translation>
    </message>
    <message>
      <source>Streets</source>
      <translation>Rues</translation>
    </message>
    <message>
      <source>Studies (*.gpkg)</source>
      <translation>Études (*.gpkg)</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Étude</translation>
    </message>
    <message>
      <source>TP {tp} FP {fp} FN {fn} TN {tn}</source>
      <translation>VP {tp} FP {fp} FN {fn} VN {tn}</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Table</translation>
    </message>
    <message>
      <source>Tables ({patterns});;All files (*)</source>
      <translation>Tables ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>Tables and layers ({patterns});;All files (*)</source>
      <translation>Tables et couches ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>Tag with record ids</source>
      <translation>Tag des identifiants de fiche</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Take back a draw</source>
      <translation>Retirer un tirage</translation>
    </message>
    <message>
      <source>Take the records as one stratum</source>
      <translation>Traiter les fiches comme une seule strate</translation>
    </message>
    <message>
      <source>Take the rest as unmatched</source>
      <translation>Tenir le reste pour non apparié</translation>
    </message>
    <message>
      <source>Target for precision or recall, such as 0.98</source>
      <translation>Cible de précision ou de rappel, par exemple 0,98</translation>
    </message>
    <message>
      <source>Target, from 0 to 1</source>
      <translation>Cible, de 0 à 1</translation>
    </message>
    <message>
      <source>Test the target in each stratum</source>
      <translation>Tester la cible dans chaque strate</translation>
    </message>
    <message>
      <source>Text encoding</source>
      <translation>Encodage du texte</translation>
    </message>
    <message>
      <source>Text encoding of the OSM data</source>
      <translation>Encodage des données OSM</translation>
    </message>
    <message>
      <source>That file holds no layer of the kind needed.</source>
      <translation>Ce fichier ne contient aucune couche du type requis.</translation>
    </message>
    <message>
      <source>That gives the overall figures. Some strata need more labels.</source>
      <translation>Cela donne les mesures globales. Certaines strates demandent plus d'annotations.</translation>
    </message>
    <message>
      <source>That is a guess until some records are labelled.</source>
      <translation>C'est une supposition tant que peu de fiches sont annotées.</translation>
    </message>
    <message>
      <source>That is the pace of the latest labels.</source>
      <translation>C'est le rythme des dernières annotations.</translation>
    </message>
    <message>
      <source>That makes {count:,} strata or more; the limit is {limit:,}. Cross fewer dimensions, or group their values.</source>
      <translation>Cela fait {count:,} strates ou plus ; la limite est de {limit:,}. Croisez moins de dimensions, ou regroupez leurs valeurs.</translation>
    </message>
    <message>
      <source>That much change suggests a wrong file or column.</source>
      <translation>Un tel changement suggère une erreur de fichier ou de colonne.</translation>
    </message>
    <message>
      <source>The Conflator's list has every match, so its preview is not needed.</source>
      <translation>La liste de Conflator contient tous les appariements : son aperçu est inutile.</translation>
    </message>
    <message>
      <source>The OSM data</source>
      <translation>Données OSM</translation>
    </message>
    <message>
      <source>The OSM data has {count:,} features with no location, which no search offers: {examples}.</source>
      <translation>Les données OSM ont {count:,} entités sans position, qu'aucune recherche ne propose : {examples}.</translation>
    </message>
    <message>
      <source>The OSM data has {count} feature with no location, which no search offers: {examples}.</source>
      <translation>Les données OSM ont {count} entité sans position, qu'aucune recherche ne propose : {examples}.</translation>
    </message>
    <message>
      <source>The OSM features</source>
      <translation>Les entités OSM</translation>
    </message>
    <message>
      <source>The OSM ids have no type, and features in different places share a number ({count:,} in all: {examples}). They get ids such as '{id}'; a run with the number alone is ambiguous.</source>
      <translation>Les identifiants OSM n'ont pas de type, et des entités situées en des lieux différents partagent un numéro ({count:,} en tout : {examples}). Elles reçoivent des identifiants tels que « {id} » ; une exécution qui ne donne que le numéro est ambiguë.</translation>
    </message>
    <message>
      <source>The author's conclusion</source>
      <translation>Conclusion de l'auteur</translation>
    </message>
    <message>
      <source>The axes look swapped: name them with {@x} and {@y}, or give {@crs}.</source>
      <translation>Les axes semblent inversés : indiquez-les avec {@x} et {@y}, ou donnez {@crs}.</translation>
    </message>
    <message>
      <source>The baseline's column of OSM ids</source>
      <translation>La colonne des identifiants OSM de la référence</translation>
    </message>
    <message>
      <source>The best recall that any matcher could reach within each radius. The band is a {level} interval.</source>
      <translation>Le meilleur rappel qu'un apparieur puisse atteindre dans chaque rayon. La bande est un intervalle à {level}.</translation>
    </message>
    <message>
      <source>The chart needs matplotlib. Click for help.</source>
      <translation>Le graphique demande matplotlib. Cliquez pour l’aide.</translation>
    </message>
    <message>
      <source>The classes agree</source>
      <translation>Les classes concordent</translation>
    </message>
    <message>
      <source>The commas in column '{column}' may mark decimals or thousands. Save it with decimal points and no separators.</source>
      <translation>Les virgules de la colonne « {column} » peuvent marquer les décimales ou les milliers. Enregistrez-la avec des points décimaux et sans séparateurs.</translation>
    </message>
    <message>
      <source>The confidence must be from 0.5 to below 1, not {confidence:g}.</source>
      <translation>Le niveau de confiance doit aller de 0,5 à moins de 1, et non valoir {confidence:g}.</translation>
    </message>
    <message>
      <source>The confidence of the intervals</source>
      <translation>Le niveau de confiance des intervalles</translation>
    </message>
    <message>
      <source>The copies hold nothing new.</source>
      <translation>Les copies ne contiennent rien de nouveau.</translation>
    </message>
    <message>
      <source>The counterpart lies</source>
      <translation>L'homologue se trouve</translation>
    </message>
    <message>
      <source>The counterpart was</source>
      <translation>L'homologue était</translation>
    </message>
    <message>
      <source>The counterpart was (precision@N)</source>
      <translation>L'homologue était (precision@N)</translation>
    </message>
    <message>
      <source>The data have changed since.</source>
      <translation>Les données ont changé depuis.</translation>
    </message>
    <message>
      <source>The demo cannot be written to {folder}: {reason}.</source>
      <translation>Impossible d'écrire la démo dans {folder} : {reason}.</translation>
    </message>
    <message>
      <source>The density window must be {least} to {most:,} km wide.</source>
      <translation>La fenêtre de densité doit mesurer de {least} à {most:,} km de côté.</translation>
    </message>
    <message>
      <source>The drop that is allowed, in percentage points</source>
      <translation>La baisse tolérée, en points de pourcentage</translation>
    </message>
    <message>
      <source>The estimated number of records with each outcome, in the whole data set.</source>
      <translation>Le nombre estimé de fiches pour chaque issue, dans tout le jeu de données.</translation>
    </message>
    <message>
      <source>The estimates describe only the rest, and the intervals allow for any result.</source>
      <translation>Les estimations ne décrivent que le reste, et les intervalles admettent tout résultat.</translation>
    </message>
    <message>
      <source>The figures are ready.</source>
      <translation>Les mesures sont prêtes.</translation>
    </message>
    <message>
      <source>The file holds each record's id and location, and no other column.</source>
      <translation>Le fichier contient l'identifiant et la position de chaque fiche, et aucune autre colonne.</translation>
    </message>
    <message>
      <source>The file holds each record's id and location, and these columns: {columns}.</source>
      <translation>Le fichier contient l'identifiant et la position de chaque fiche, ainsi que ces colonnes : {columns}.</translation>
    </message>
    <message>
      <source>The file uses that number with two types, so bring OSM data with typed ids.</source>
      <translation>Le fichier emploie ce numéro avec deux types : fournissez donc des données OSM aux identifiants typés.</translation>
    </message>
    <message>
      <source>The files and their columns are right</source>
      <translation>Les fichiers et leurs colonnes sont corrects</translation>
    </message>
    <message>
      <source>The files of one run must be scored alike ({files}). Name a column that all have with {@score}, or {@score:none}.</source>
      <translation>Les fichiers d'une exécution doivent avoir des scores de même nature ({files}). Indiquez avec {@score} une colonne commune à tous, ou {@score:none}.</translation>
    </message>
    <message>
      <source>The filter named such a column, so the next update asks for it again.</source>
      <translation>Le filtre citait une telle colonne ; la prochaine mise à jour le redemandera.</translation>
    </message>
    <message>
      <source>The folder {folder} does not exist.</source>
      <translation>Le dossier {folder} n'existe pas.</translation>
    </message>
    <message>
      <source>The folder {folder} is missing or read-only.</source>
      <translation>Le dossier {folder} est absent ou en lecture seule.</translation>
    </message>
    <message>
      <source>The gold set covers {count:,} records. Those that it gives no counterpart: {none:,}.</source>
      <translation>Le jeu étalon couvre {count:,} fiches. Celles qui y sont sans homologue : {none:,}.</translation>
    </message>
    <message>
      <source>The intervals are for more records like these.</source>
      <translation>Les intervalles valent pour d'autres fiches semblables.</translation>
    </message>
    <message>
      <source>The keys are off. Click the map or this panel.</source>
      <translation>Touches inactives. Cliquez sur la carte ou ici.</translation>
    </message>
    <message>
      <source>The labelled records, over all records in grey. Some parts are sampled more heavily than others, so the marks show where errors were seen, not how common they are.</source>
      <translation>Les fiches annotées, sur l'ensemble des fiches en gris. Certaines parties sont plus échantillonnées que d'autres ; les marques montrent donc où des erreurs ont été vues, pas leur fréquence.</translation>
    </message>
    <message>
      <source>The labelling is done, and the piles stand.</source>
      <translation>L'annotation est terminée et les piles sont fixées.</translation>
    </message>
    <message>
      <source>The labelling rule is empty. Say what counts as the same.</source>
      <translation>La règle d'annotation est vide. Dites ce qui compte comme identique.</translation>
    </message>
    <message>
      <source>The labels must be a whole number, not {labels}.</source>
      <translation>Le nombre d'annotations doit être entier, pas {labels}.</translation>
    </message>
    <message>
      <source>The labels speak for too few of its proposals to say how many are right.</source>
      <translation>Les annotations représentent trop peu de ses propositions pour dire combien sont justes.</translation>
    </message>
    <message>
      <source>The labels speak for too few of them to say how good it is overall.</source>
      <translation>Les annotations en représentent trop peu pour juger de sa qualité globale.</translation>
    </message>
    <message>
      <source>The largest {count} of {total} classes.</source>
      <translation>Les {count} plus grandes classes sur {total}.</translation>
    </message>
    <message>
      <source>The layer {name} has more than {limit:,} rows.</source>
      <translation>La couche {name} a plus de {limit:,} lignes.</translation>
    </message>
    <message>
      <source>The least that is allowed, in percent</source>
      <translation>La plus faible valeur admise, en pourcentage</translation>
    </message>
    <message>
      <source>The method is focused or simple, not '{method}'.</source>
      <translation>La méthode est « focused » ou « simple », et non « {method} ».</translation>
    </message>
    <message>
      <source>The name '{name}' is taken. Give the region another.</source>
      <translation>Le nom « {name} » est déjà pris. Donnez-en un autre à la région.</translation>
    </message>
    <message>
      <source>The name that your answers carry:</source>
      <translation>Le nom que portent vos réponses :</translation>
    </message>
    <message>
      <source>The new run needs a name of its own, not '{name}'.</source>
      <translation>La nouvelle exécution doit avoir son propre nom, et non « {name} ».</translation>
    </message>
    <message>
      <source>The newer OSM data has no '{column}', so it is guessed.</source>
      <translation>Les nouvelles données OSM n'ont pas de '{column}' ; la colonne est donc devinée.</translation>
    </message>
    <message>
      <source>The newest changes are saved in {file}-wal, because something is still reading {file}. Before you copy the study, remove its layer from QGIS and close other programs that use it.</source>
      <translation>Les dernières modifications sont enregistrées dans {file}-wal, car {file} est encore en cours de lecture. Avant de copier l’étude, retirez sa couche de QGIS et fermez les autres programmes qui l’utilisent.</translation>
    </message>
    <message>
      <source>The other proposals</source>
      <translation>Les autres propositions</translation>
    </message>
    <message>
      <source>The overall figures to within</source>
      <translation>Mesures globales à</translation>
    </message>
    <message>
      <source>The polygon that a record lies in</source>
      <translation>Le polygone qui contient la fiche</translation>
    </message>
    <message>
      <source>The preview is not up to date.</source>
      <translation>L'aperçu n'est pas à jour.</translation>
    </message>
    <message>
      <source>The promise for run '{run}' is void, since the run or the data has changed. Decide again; the labels still count.</source>
      <translation>La garantie de l'exécution '{run}' est caduque, car l'exécution ou les données ont changé. Décidez à nouveau ; les annotations comptent toujours.</translation>
    </message>
    <message>
      <source>The promise for run {run} does not hold for this one.</source>
      <translation>La garantie de l'exécution {run} ne vaut pas pour celle-ci.</translation>
    </message>
    <message>
      <source>The promise for run {run} is void: the run or the data has changed since it was made. No record may be updated or added on its strength. Decide again.</source>
      <translation>La garantie de l'exécution {run} est caduque : l'exécution ou les données ont changé depuis. Aucune fiche ne doit être modifiée ou ajoutée sur cette base. Décidez à nouveau.</translation>
    </message>
    <message>
      <source>The promise is void, since the run or the data has changed. Do not use piles that you exported before. Decide again; your labels are kept.</source>
      <translation>La garantie est caduque, car l'exécution ou les données ont changé. N'utilisez pas les piles déjà exportées. Décidez de nouveau ; vos annotations sont conservées.</translation>
    </message>
    <message>
      <source>The promise is void.</source>
      <translation>La garantie est caduque.</translation>
    </message>
    <message>
      <source>The proposal was rejected, and nobody searched for the right feature.</source>
      <translation>La proposition a été rejetée, et personne n'a cherché la bonne entité.</translation>
    </message>
    <message>
      <source>The proposals of run {run}, and the records that it left unmatched, were each put in order of risk, and a random sample of the safer ones was labelled. Each pile takes as much of its order as those labels bear out. A labelled record goes where its label says, which put {count:,} in the first two piles. The promises date from {date}, and are void with another run or newer data.</source>
      <translation>Les propositions de l'exécution {run}, et les fiches qu'elle n'a pas appariées, ont été classées par risque, et un échantillon aléatoire des plus sûres a été annoté. Chaque pile prend de son classement ce que ces annotations justifient. Une fiche annotée va là où l'indique son annotation ; c'est le cas de {count:,} dans les deux premières piles. Les garanties datent du {date} et sont caduques avec une autre exécution ou des données plus récentes.</translation>
    </message>
    <message>
      <source>The queue is empty, so there is nothing to split. Draw a sample first.</source>
      <translation>La file est vide : il n'y a rien à répartir. Tirez d'abord un échantillon.</translation>
    </message>
    <message>
      <source>The raw counts are of links, and the column Labels counts labelled records.</source>
      <translation>Les nombres bruts comptent des liens, et la colonne Annotations compte les fiches annotées.</translation>
    </message>
    <message>
      <source>The record has a right link, and a wrong or a missing one too.</source>
      <translation>La fiche a un lien juste, mais aussi un lien erroné ou manquant.</translation>
    </message>
    <message>
      <source>The record is in OSM, but the run proposes another feature.</source>
      <translation>La fiche est dans OSM, mais l'exécution propose une autre entité.</translation>
    </message>
    <message>
      <source>The record is in OSM, but the run proposes nothing.</source>
      <translation>La fiche est dans OSM, mais l'exécution ne propose rien.</translation>
    </message>
    <message>
      <source>The records</source>
      <translation>Les fiches</translation>
    </message>
    <message>
      <source>The records and the OSM data do not overlap: the records lie around {here} and the OSM features around {there}. {advice}</source>
      <translation>Les fiches et les données OSM ne se recouvrent pas : les fiches se trouvent vers {here} et les entités OSM vers {there}. {advice}</translation>
    </message>
    <message>
      <source>The records have no other columns.</source>
      <translation>Les fiches n'ont pas d'autres colonnes.</translation>
    </message>
    <message>
      <source>The records have no values in a column '{column}'. They have {known}.</source>
      <translation>Les fiches n'ont pas de valeurs dans une colonne « {column} ». Elles ont {known}.</translation>
    </message>
    <message>
      <source>The records keep their publisher's licence.</source>
      <translation>Les fiches gardent la licence de leur éditeur.</translation>
    </message>
    <message>
      <source>The region encloses no area. Its corners must not lie on one line.</source>
      <translation>La région n'enferme aucune surface. Ses sommets ne doivent pas être alignés.</translation>
    </message>
    <message>
      <source>The report</source>
      <translation>Le rapport</translation>
    </message>
    <message>
      <source>The report on run {run} opens with these texts. Any of them may stay empty.</source>
      <translation>Le rapport sur l'exécution {run} s'ouvre sur ces textes. Chacun peut rester vide.</translation>
    </message>
    <message>
      <source>The review pile has no record to make a task of.</source>
      <translation>La pile à vérifier n'a aucune fiche dont faire une tâche.</translation>
    </message>
    <message>
      <source>The review pile has too few open records to split.</source>
      <translation>La pile à vérifier a trop peu de fiches ouvertes pour être répartie.</translation>
    </message>
    <message>
      <source>The review pile's questions…</source>
      <translation>Les questions de la pile à vérifier…</translation>
    </message>
    <message>
      <source>The review pile, easiest first</source>
      <translation>La pile à vérifier, les plus faciles d'abord</translation>
    </message>
    <message>
      <source>The run</source>
      <translation>Exécution</translation>
    </message>
    <message>
      <source>The run covers more than the study</source>
      <translation>L'exécution couvre plus que l'étude</translation>
    </message>
    <message>
      <source>The run has improved, by more than chance explains.</source>
      <translation>L'exécution s'est améliorée plus que le hasard ne l'explique.</translation>
    </message>
    <message>
      <source>The run has seen all labels so far</source>
      <translation>L'exécution a vu toutes les annotations existantes</translation>
    </message>
    <message>
      <source>The run names no feature of the true pairs. Are the ids alike?</source>
      <translation>L'exécution ne cite aucun objet des paires vraies. Les identifiants sont-ils de même nature ?</translation>
    </message>
    <message>
      <source>The run names no record of {file}. Its ids look like {examples}. Name the right column with {@record_id} or, if it is right, {@allow_unknown:on}.</source>
      <translation>L'exécution ne cite aucune fiche de {file}. Ses identifiants ressemblent à {examples}. Indiquez la bonne colonne avec {@record_id} ou, si c'est la bonne, {@allow_unknown:on}.</translation>
    </message>
    <message>
      <source>The run proposes</source>
      <translation>L'exécution propose</translation>
    </message>
    <message>
      <source>The run proposes a feature for a record that is not in OSM.</source>
      <translation>L'exécution propose une entité pour une fiche qui n'est pas dans OSM.</translation>
    </message>
    <message>
      <source>The run proposes {what} for {matched:,} of {count:,} records.</source>
      <translation>L'exécution propose {what} pour {matched:,} des {count:,} fiches.</translation>
    </message>
    <message>
      <source>The run proposes {what} for {matched:,} of {count} record.</source>
      <translation>L'exécution propose {what} pour {matched:,} fiche sur {count}.</translation>
    </message>
    <message>
      <source>The run to compare with</source>
      <translation>L'exécution à laquelle comparer</translation>
    </message>
    <message>
      <source>The run to decide on</source>
      <translation>L'exécution sur laquelle décider</translation>
    </message>
    <message>
      <source>The run to score</source>
      <translation>L'exécution à évaluer</translation>
    </message>
    <message>
      <source>The run treats labelled records unlike the rest, as if it had been trained on them or patched, so its figures rest on fresh labels.</source>
      <translation>L'exécution traite les fiches annotées autrement que les autres, comme si elle avait été entraînée sur elles ou retouchée ; ses mesures reposent donc sur de nouvelles annotations.</translation>
    </message>
    <message>
      <source>The run treats labelled records unlike the rest. Label fresh ones.</source>
      <translation>L'exécution traite les fiches annotées autrement que les autres. Annotez-en de nouvelles.</translation>
    </message>
    <message>
      <source>The run was trained on the labels, so its figures rest on fresh ones.</source>
      <translation>L'exécution a été entraînée sur les annotations ; ses mesures reposent donc sur de nouvelles.</translation>
    </message>
    <message>
      <source>The runs differ on {count:,} records.</source>
      <translation>Les exécutions diffèrent sur {count:,} fiches.</translation>
    </message>
    <message>
      <source>The runs differ on {count} record.</source>
      <translation>Les exécutions diffèrent sur {count} fiche.</translation>
    </message>
    <message>
      <source>The same holds for each stratum on its own.</source>
      <translation>Il en va de même pour chaque strate prise à part.</translation>
    </message>
    <message>
      <source>The same seed and records always give the same sample.</source>
      <translation>La même graine et les mêmes fiches donnent toujours le même échantillon.</translation>
    </message>
    <message>
      <source>The sample already goes as far, so nothing was drawn.</source>
      <translation>L'échantillon va déjà aussi loin : rien n'a été tiré.</translation>
    </message>
    <message>
      <source>The sample is labelled.</source>
      <translation>L'échantillon est annoté.</translation>
    </message>
    <message>
      <source>The sample must be a whole number from 1 a stratum, not {per_stratum}.</source>
      <translation>La taille par strate doit être un nombre entier à partir de 1, et non {per_stratum}.</translation>
    </message>
    <message>
      <source>The sample takes a larger share of some records than of others.</source>
      <translation>L'échantillon prend une plus grande part de certaines fiches que d'autres.</translation>
    </message>
    <message>
      <source>The sample takes a larger share of some records, such as {these}.</source>
      <translation>L'échantillon prend une plus grande part de certaines fiches, comme {these}.</translation>
    </message>
    <message>
      <source>The share must be above 0 and at most 1, not {share:g}.</source>
      <translation>La proportion doit être supérieure à 0 et au plus de 1, et non valoir {share:g}.</translation>
    </message>
    <message>
      <source>The share of additions that must not be in OSM yet</source>
      <translation>La part des ajouts qui ne doivent pas déjà être dans OSM</translation>
    </message>
    <message>
      <source>The share of the feature that lies on the record</source>
      <translation>La part de l'entité située sur la fiche</translation>
    </message>
    <message>
      <source>The share of the record that the feature covers</source>
      <translation>La part de la fiche que l'entité couvre</translation>
    </message>
    <message>
      <source>The share of updates that must be right</source>
      <translation>La part des modifications qui doivent être justes</translation>
    </message>
    <message>
      <source>The strata by '{name}' go, as their column does.</source>
      <translation>Les strates selon '{name}' disparaissent avec leur colonne.</translation>
    </message>
    <message>
      <source>The strata use the layer '{name}', which has no file.</source>
      <translation>Les strates utilisent la couche « {name} », qui n'a pas de fichier.</translation>
    </message>
    <message>
      <source>The strata use the layer '{name}', which is no longer at {path}.</source>
      <translation>Les strates utilisent la couche « {name} », qui n'est plus à l'emplacement {path}.</translation>
    </message>
    <message>
      <source>The study counts links: every row of a run that passes its threshold.</source>
      <translation>L'étude compte les liens : chaque ligne d'une exécution qui atteint son seuil.</translation>
    </message>
    <message>
      <source>The study has a run '{name}'. Choose another name, or use {@replace}.</source>
      <translation>L'étude a déjà une exécution '{name}'. Choisissez un autre nom, ou utilisez {@replace}.</translation>
    </message>
    <message>
      <source>The study has a run of that name. Choose another.</source>
      <translation>L'étude a déjà une exécution de ce nom. Choisissez-en un autre.</translation>
    </message>
    <message>
      <source>The study has no column '{column}'.</source>
      <translation>L'étude n'a pas de colonne '{column}'.</translation>
    </message>
    <message>
      <source>The study has no dimension '{name}'.</source>
      <translation>L'étude n'a pas de dimension « {name} ».</translation>
    </message>
    <message>
      <source>The study has no draw '{uid}'.</source>
      <translation>L'étude n'a pas de tirage « {uid} ».</translation>
    </message>
    <message>
      <source>The study has no drawn region '{name}'.</source>
      <translation>L'étude n'a pas de région dessinée « {name} ».</translation>
    </message>
    <message>
      <source>The study has no drawn regions. Draw one on the map first.</source>
      <translation>L'étude n'a aucune région dessinée. Dessinez-en d'abord une sur la carte.</translation>
    </message>
    <message>
      <source>The study has no pinned run. Pin one, or give {@baseline}.</source>
      <translation>L'étude n'a pas d'exécution épinglée. Épinglez-en une, ou indiquez {@baseline}.</translation>
    </message>
    <message>
      <source>The study has no record '{record_id}'.</source>
      <translation>L'étude n'a pas de fiche « {record_id} ».</translation>
    </message>
    <message>
      <source>The study has no run '{name}'. Its runs: {known}.</source>
      <translation>L'étude n'a pas d'exécution « {name} ». Ses exécutions : {known}.</translation>
    </message>
    <message>
      <source>The study has no run yet</source>
      <translation>L'étude n'a pas encore d'exécution</translation>
    </message>
    <message>
      <source>The study has no run yet.</source>
      <translation>L'étude n'a pas encore d'exécution.</translation>
    </message>
    <message>
      <source>The study has no run.</source>
      <translation>L'étude n'a pas d'exécution.</translation>
    </message>
    <message>
      <source>The study has no stratum '{name}'.</source>
      <translation>L'étude n'a pas de strate « {name} ».</translation>
    </message>
    <message>
      <source>The study holds {count:,} OSM features, from {origin}.</source>
      <translation>L'étude contient {count:,} entités OSM, issues de {origin}.</translation>
    </message>
    <message>
      <source>The study holds {count} OSM feature, from {origin}.</source>
      <translation>L'étude contient {count} entité OSM, issue de {origin}.</translation>
    </message>
    <message>
      <source>The study is damaged: '{name}' is unreadable.</source>
      <translation>L'étude est endommagée : « {name} » est illisible.</translation>
    </message>
    <message>
      <source>The study is damaged: a part of it fails its checksum.</source>
      <translation>L'étude est endommagée : la somme de contrôle d'une de ses parties est fausse.</translation>
    </message>
    <message>
      <source>The study is damaged: its entry '{key}' cannot be read.</source>
      <translation>L'étude est endommagée : son entrée « {key} » est illisible.</translation>
    </message>
    <message>
      <source>The study is damaged: one of its tables is missing.</source>
      <translation>L'étude est endommagée : il manque l'une de ses tables.</translation>
    </message>
    <message>
      <source>The study is damaged: {reason}</source>
      <translation>L'étude est endommagée : {reason}</translation>
    </message>
    <message>
      <source>The study keeps to the area of {files}, which is not on record. Give them again with {@covered_by}, or an empty name to take every record.</source>
      <translation>L'étude se limite à la zone de {files}, qui n'est pas enregistrée. Redonnez ces fichiers avec {@covered_by}, ou un nom vide pour prendre toutes les fiches.</translation>
    </message>
    <message>
      <source>The study remembers {options}. Give another value, or an empty one to clear it.</source>
      <translation>L'étude a retenu {options}. Donnez une autre valeur, ou une valeur vide pour l'effacer.</translation>
    </message>
    <message>
      <source>The study will hold each record's id and location, and no other column.</source>
      <translation>L'étude contiendra l'identifiant et la position de chaque fiche, et aucune autre colonne.</translation>
    </message>
    <message>
      <source>The study will hold each record's id and location, and these columns: {columns}.</source>
      <translation>L'étude contiendra l'identifiant et la position de chaque fiche, ainsi que ces colonnes : {columns}.</translation>
    </message>
    <message>
      <source>The study's data has changed. Choose the run again.</source>
      <translation>Les données de l'étude ont changé. Choisissez de nouveau l'exécution.</translation>
    </message>
    <message>
      <source>The study's filter is not on record, since it named a column that is left out. Give it again with {option}, or an empty one to take every row.</source>
      <translation>Le filtre de l'étude n'est pas enregistré, car il citait une colonne exclue. Redonnez-le avec {option}, ou donnez un filtre vide pour prendre toutes les lignes.</translation>
    </message>
    <message>
      <source>The study's filter named a column that is left out, so it is not on record.</source>
      <translation>Le filtre de l'étude citait une colonne exclue et n'est donc pas enregistré.</translation>
    </message>
    <message>
      <source>The study's runs were made from the older data, so they miss every match that involves something added. Run the matcher again and add its output as a new run.</source>
      <translation>Les exécutions de l'étude viennent des anciennes données : elles manquent donc tout appariement qui touche un ajout. Relancez l'apparieur et ajoutez sa sortie comme nouvelle exécution.</translation>
    </message>
    <message>
      <source>The summary is on the clipboard.</source>
      <translation>Le résumé est dans le presse-papiers.</translation>
    </message>
    <message>
      <source>The table counts records, which may have several links. A record stays in review while any of its links does, even if its others are among the links to update.</source>
      <translation>La table compte des fiches, qui peuvent avoir plusieurs liens. Une fiche reste à vérifier tant que l'un de ses liens l'est, même si les autres font partie des liens à modifier.</translation>
    </message>
    <message>
      <source>The table has no rows.</source>
      <translation>La table n'a aucune ligne.</translation>
    </message>
    <message>
      <source>The table holds no true pair, so it cannot be a gold set.</source>
      <translation>La table ne contient aucune paire vraie ; elle ne peut donc pas servir de jeu étalon.</translation>
    </message>
    <message>
      <source>The target</source>
      <translation>La cible</translation>
    </message>
    <message>
      <source>The target is a share such as 0.95, not {target:g}.</source>
      <translation>La cible est une proportion, comme 0,95, et non {target:g}.</translation>
    </message>
    <message>
      <source>The threshold must be a number such as {example}, or empty.</source>
      <translation>Le seuil doit être un nombre comme {example}, ou rester vide.</translation>
    </message>
    <message>
      <source>The threshold {score} gives the highest F{beta:g}: {figure}. That is a little optimistic, since the same labels chose the threshold.</source>
      <translation>Le seuil {score} donne le meilleur F{beta:g} : {figure}. C'est un peu optimiste, car les mêmes annotations ont servi à choisir le seuil.</translation>
    </message>
    <message>
      <source>The threshold {threshold:g} does not suit the new scores, so the run has none.</source>
      <translation>Le seuil {threshold:g} ne convient pas aux nouveaux scores ; l'exécution n'en a donc pas.</translation>
    </message>
    <message>
      <source>The time must be above 0, not {minutes:g} minutes.</source>
      <translation>La durée doit être supérieure à 0, et non de {minutes:g} min.</translation>
    </message>
    <message>
      <source>The tolerance is a share from 0 to below 1, not {tolerance:g}.</source>
      <translation>La tolérance est une proportion de 0 à moins de 1, et non {tolerance:g}.</translation>
    </message>
    <message>
      <source>The two classes agree for {share} of the records, which counts a wrong feature of the right class as agreeing.</source>
      <translation>Les deux classes concordent pour {share} des fiches ; une mauvaise entité de la bonne classe compte comme concordante.</translation>
    </message>
    <message>
      <source>The unsure answers</source>
      <translation>Les réponses incertaines</translation>
    </message>
    <message>
      <source>The values are counts: divide them by the area</source>
      <translation>Les valeurs sont des effectifs : diviser par la surface</translation>
    </message>
    <message>
      <source>The weak slices</source>
      <translation>Les segments faibles</translation>
    </message>
    <message>
      <source>The weakest stratum for precision is {stratum}.</source>
      <translation>La strate la plus faible en précision est {stratum}.</translation>
    </message>
    <message>
      <source>The weakest stratum is {stratum}.</source>
      <translation>La strate la plus faible est {stratum}.</translation>
    </message>
    <message>
      <source>The worst score that counts as a proposal in “{run}”. Every label is kept.</source>
      <translation>Le pire score qui compte comme proposition dans « {run} ». Toutes les annotations sont conservées.</translation>
    </message>
    <message>
      <source>The worst score that still counts as a proposal.</source>
      <translation>Le pire score qui compte encore comme proposition.</translation>
    </message>
    <message>
      <source>Then only labels that you make from now on score it.</source>
      <translation>Seules vos annotations à venir serviront alors à l'évaluer.</translation>
    </message>
    <message>
      <source>Then restart QGIS.</source>
      <translation>Redémarrez ensuite QGIS.</translation>
    </message>
    <message>
      <source>There are too few labels to say how many matches it misses.</source>
      <translation>Il y a trop peu d'annotations pour dire combien d'appariements elle manque.</translation>
    </message>
    <message>
      <source>There is no column '{name}' to slice by. There are {known}.</source>
      <translation>Il n'y a pas de colonne « {name} » pour découper. Il y a {known}.</translation>
    </message>
    <message>
      <source>There is no demo of '{kind}'. Choose from {kinds}.</source>
      <translation>Il n'y a pas de démo « {kind} ». Choisissez parmi {kinds}.</translation>
    </message>
    <message>
      <source>There is no file {path}.</source>
      <translation>Le fichier {path} n'existe pas.</translation>
    </message>
    <message>
      <source>There is no raster file at {path}.</source>
      <translation>Il n'y a pas de fichier raster à l'emplacement {path}.</translation>
    </message>
    <message>
      <source>There is no slice {number}.</source>
      <translation>Il n'y a pas de segment {number}.</translation>
    </message>
    <message>
      <source>There is no study at {path}.</source>
      <translation>Il n'y a pas d'étude à l'emplacement {path}.</translation>
    </message>
    <message>
      <source>These are all the true pairs</source>
      <translation>Ce sont toutes les paires vraies</translation>
    </message>
    <message>
      <source>These are shares of the records that have a counterpart in OSM.</source>
      <translation>Ce sont des parts des fiches qui ont un homologue dans OSM.</translation>
    </message>
    <message>
      <source>These are shares of the true links. Only precision@N counts records.</source>
      <translation>Ce sont des parts des vrais liens. Seul precision@N compte des fiches.</translation>
    </message>
    <message>
      <source>These are the first {most} of {count:,}.</source>
      <translation>Voici les {most} premiers sur {count:,}.</translation>
    </message>
    <message>
      <source>These are the worst {shown} of {count:,} strata, of which {regressed:,} regressed and {undecided:,} are undecided.</source>
      <translation>Voici les {shown} pires des {count:,} strates, dont {regressed:,} ont régressé et {undecided:,} sont indécises.</translation>
    </message>
    <message>
      <source>These are the {shown} of the {count:,} strata whose intervals end lowest. The appendix has them all.</source>
      <translation>Voici, sur {count:,} strates, les {shown} dont les intervalles finissent le plus bas. L'annexe les donne toutes.</translation>
    </message>
    <message>
      <source>These breaks need {count} band name.</source>
      <translation>Ces bornes demandent {count} nom de niveau.</translation>
    </message>
    <message>
      <source>These breaks need {count} different band names.</source>
      <translation>Ces bornes demandent {count} noms de niveau différents.</translation>
    </message>
    <message>
      <source>These changed records are in the sample already, so nothing was drawn.</source>
      <translation>Ces fiches modifiées sont déjà dans l'échantillon : rien n'a été tiré.</translation>
    </message>
    <message>
      <source>These figures are by link. By record: precision {precision}, recall {recall}.</source>
      <translation>Ces mesures sont par lien. Par fiche : précision {precision}, rappel {recall}.</translation>
    </message>
    <message>
      <source>These records were drawn before, and now come first.</source>
      <translation>Ces fiches étaient déjà tirées et passent maintenant en premier.</translation>
    </message>
    <message>
      <source>These slices are weak beyond chance, and may overlap. They were chosen for looking bad, so more labels may raise their figures a little.</source>
      <translation>Ces segments sont faibles au-delà du hasard et peuvent se recouper. Ils ont été choisis pour leurs mauvais résultats : d'autres annotations peuvent donc relever un peu leurs mesures.</translation>
    </message>
    <message>
      <source>These thresholds are not for the study's strata. Calibrate by stratum.</source>
      <translation>Ces seuils ne sont pas ceux des strates de l'étude. Calibrez par strate.</translation>
    </message>
    <message>
      <source>They were made from a table of known pairs, so the figures are only as true as that table.</source>
      <translation>Elles proviennent d'une table de paires connues : les mesures ne valent que ce que vaut cette table.</translation>
    </message>
    <message>
      <source>They would overlap with longitude and latitude swapped on one side: name the records' columns with {@x} and {@y}, or correct the file.</source>
      <translation>Elles se recouvriraient en inversant longitude et latitude d'un côté : désignez les colonnes des fiches avec {@x} et {@y}, ou corrigez le fichier.</translation>
    </message>
    <message>
      <source>Thin strata, with fewer than {count:,} proposals to draw from: {strata}.</source>
      <translation>Strates peu fournies, avec moins de {count:,} propositions à tirer : {strata}.</translation>
    </message>
    <message>
      <source>Thin strata, with fewer than {count:,} records to draw from: {strata}.</source>
      <translation>Strates peu fournies, avec moins de {count:,} fiches à tirer : {strata}.</translation>
    </message>
    <message>
      <source>Thin strata, with no proposal to draw from: {strata}.</source>
      <translation>Strates peu fournies, sans proposition à tirer : {strata}.</translation>
    </message>
    <message>
      <source>Thin strata, with no record to draw from: {strata}.</source>
      <translation>Strates peu fournies, sans fiche à tirer : {strata}.</translation>
    </message>
    <message>
      <source>Thin: the sample takes all that there is.</source>
      <translation>Strate mince : l'échantillon prend tout.</translation>
    </message>
    <message>
      <source>This OSM Conflator preview says nothing of {missing:,} of the {total:,} records, which may still be matched. Set {@missing} to 'tag' to complete it from the OSM data, or to 'unmatched'. Or give the Conflator's --list file instead, or create the study with COVERED_BY.</source>
      <translation>Cet aperçu d'OSM Conflator ne dit rien de {missing:,} des {total:,} fiches, qui peuvent pourtant être appariées. Réglez {@missing} sur 'tag' pour le compléter d'après les données OSM, ou sur 'unmatched'. Sinon, donnez le fichier --list de Conflator, ou créez l'étude avec COVERED_BY.</translation>
    </message>
    <message>
      <source>This OSM Conflator preview says nothing of {missing:,} of the {total:,} records. It omits matches that change no tag, so they may still be matched.</source>
      <translation>Cet aperçu d'OSM Conflator ne dit rien de {missing:,} des {total:,} fiches. Il omet les appariements qui ne changent aucun tag : elles peuvent donc être appariées.</translation>
    </message>
    <message>
      <source>This copy holds the share of {owner}. Your answers are signed “{name}”.</source>
      <translation>Cette copie contient la part de {owner}. Vos réponses sont signées « {name} ».</translation>
    </message>
    <message>
      <source>This is a first guess, which your labels may change a lot.</source>
      <translation>C'est une première estimation, que vos annotations peuvent beaucoup changer.</translation>
    </message>
    <message>
      <source>This map cuts the region in two. Reshape it in another CRS.</source>
      <translation>Cette carte coupe la région en deux. Remodelez-la dans un autre SCR.</translation>
    </message>
    <message>
      <source>This page tells how good a matcher is: precision and recall in every stratum, what an import would do, and whether a new run got worse. It needs the records, the OSM data and the matcher's output.</source>
      <translation>Cette page dit ce que vaut un apparieur : précision et rappel dans chaque strate, effet d'un import, et recul éventuel d'une nouvelle exécution. Il lui faut les fiches, les données OSM et la sortie de l'apparieur.</translation>
    </message>
    <message>
      <source>This record has no location to show.</source>
      <translation>Cette fiche n'a pas de position à montrer.</translation>
    </message>
    <message>
      <source>This rests on a random sample of {count:,} labelled records.</source>
      <translation>Ces résultats reposent sur un échantillon aléatoire de {count:,} fiches annotées.</translation>
    </message>
    <message>
      <source>This rests on a random sample of {count} labelled record.</source>
      <translation>Ces résultats reposent sur un échantillon aléatoire de {count} fiche annotée.</translation>
    </message>
    <message>
      <source>This run</source>
      <translation>Cette exécution</translation>
    </message>
    <message>
      <source>This run has no scores, so it has no threshold to set. If the matcher writes a score or a distance, add the run again with that column.</source>
      <translation>Cette exécution n'a pas de scores, donc pas de seuil à régler. Si l'apparieur écrit un score ou une distance, ajoutez-la de nouveau avec cette colonne.</translation>
    </message>
    <message>
      <source>This run proposes</source>
      <translation>Proposition de cette exécution</translation>
    </message>
    <message>
      <source>This run's further rows are runners-up</source>
      <translation>Ses autres lignes sont des seconds choix</translation>
    </message>
    <message>
      <source>This study</source>
      <translation>Cette étude</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Seuil</translation>
    </message>
    <message>
      <source>Threshold (higher is stricter)</source>
      <translation>Seuil (plus haut, plus strict)</translation>
    </message>
    <message>
      <source>Threshold (lower is stricter)</source>
      <translation>Seuil (plus bas, plus strict)</translation>
    </message>
    <message>
      <source>Threshold {score}: {count:,} links</source>
      <translation>Seuil {score} : {count:,} liens</translation>
    </message>
    <message>
      <source>Threshold {score}: {count:,} proposals</source>
      <translation>Seuil {score} : {count:,} propositions</translation>
    </message>
    <message>
      <source>Thresholds</source>
      <translation>Seuils</translation>
    </message>
    <message>
      <source>Thresholds and misses</source>
      <translation>Seuils et appariements manqués</translation>
    </message>
    <message>
      <source>Thresholds by stratum</source>
      <translation>Seuils par strate</translation>
    </message>
    <message>
      <source>Threshold…</source>
      <translation>Seuil…</translation>
    </message>
    <message>
      <source>Time left: about {time}</source>
      <translation>Temps restant : environ {time}</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titre</translation>
    </message>
    <message>
      <source>To add</source>
      <translation>À ajouter</translation>
    </message>
    <message>
      <source>To add: not in OSM yet</source>
      <translation>À ajouter : pas encore dans OSM</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>À faire</translation>
    </message>
    <message>
      <source>To learn how many are right, draw a sample and label it.</source>
      <translation>Pour savoir combien sont correctes, tirez un échantillon et annotez-le.</translation>
    </message>
    <message>
      <source>To name the density bands, give their breaks too.</source>
      <translation>Pour nommer les niveaux de densité, indiquez aussi leurs bornes.</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>À vérifier</translation>
    </message>
    <message>
      <source>To review: left for people</source>
      <translation>À vérifier : laissées à des personnes</translation>
    </message>
    <message>
      <source>To sample a region as one stratum, untick the other lines.</source>
      <translation>Pour faire d'une région une seule strate, décochez les autres lignes.</translation>
    </message>
    <message>
      <source>To update</source>
      <translation>À modifier</translation>
    </message>
    <message>
      <source>To update: in OSM already</source>
      <translation>À modifier : déjà dans OSM</translation>
    </message>
    <message>
      <source>Tolerance</source>
      <translation>Tolérance</translation>
    </message>
    <message>
      <source>Too few labels for recall: draw a sample for recall.</source>
      <translation>Trop peu d'annotations pour le rappel : tirez un échantillon pour le rappel.</translation>
    </message>
    <message>
      <source>Too few labels for some figures: answer the rest of the queue.</source>
      <translation>Trop peu d'annotations pour certaines mesures : répondez au reste de la file.</translation>
    </message>
    <message>
      <source>Too few labels for some figures: draw a larger sample.</source>
      <translation>Trop peu d'annotations pour certaines mesures : tirez un échantillon plus grand.</translation>
    </message>
    <message>
      <source>Too few labels for some figures: label a sample of all records.</source>
      <translation>Trop peu d'annotations pour certaines mesures : annotez un échantillon de toutes les fiches.</translation>
    </message>
    <message>
      <source>Too few labels for some figures: settle the open records.</source>
      <translation>Trop peu d'annotations pour certaines mesures : tranchez les fiches en suspens.</translation>
    </message>
    <message>
      <source>Too few labels to count the duplicates: label more of a sample for recall.</source>
      <translation>Trop peu d'annotations pour compter les doublons : annotez davantage un échantillon pour le rappel.</translation>
    </message>
    <message>
      <source>Too few labels to count the wrong edits: label more proposals.</source>
      <translation>Trop peu d'annotations pour compter les modifications erronées : annotez plus de propositions.</translation>
    </message>
    <message>
      <source>Top up by {count:,}</source>
      <translation>Ajouter {count:,}</translation>
    </message>
    <message>
      <source>Top up the sample.</source>
      <translation>Complétez l'échantillon.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>True class</source>
      <translation>Classe réelle</translation>
    </message>
    <message>
      <source>True pairs</source>
      <translation>Paires vraies</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Try the demo</source>
      <translation>Essayer la démo</translation>
    </message>
    <message>
      <source>Trying thresholds</source>
      <translation>Essai des seuils</translation>
    </message>
    <message>
      <source>Trying thresholds in each stratum</source>
      <translation>Essai des seuils dans chaque strate</translation>
    </message>
    <message>
      <source>Type the breaks with spaces between and no thousands mark: {example}.</source>
      <translation>Tapez les bornes séparées par des espaces, sans séparateur de milliers : {example}.</translation>
    </message>
    <message>
      <source>UTF-8, UTF-16 or Windows-1252</source>
      <translation>UTF-8, UTF-16 ou Windows-1252</translation>
    </message>
    <message>
      <source>Undecided in: {strata}</source>
      <translation>Indécis dans : {strata}</translation>
    </message>
    <message>
      <source>Undecided pairs, taken as not true: {count:,}.</source>
      <translation>Paires indécises, tenues pour non vraies : {count:,}.</translation>
    </message>
    <message>
      <source>Undecided: first settle the open records ({count:,}).</source>
      <translation>Indécis : tranchez d'abord les fiches en suspens ({count:,}).</translation>
    </message>
    <message>
      <source>Undecided: label a sample with the floor as its target.</source>
      <translation>Indécis : annotez un échantillon ayant le plancher pour cible.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Unmark</source>
      <translation>Décocher</translation>
    </message>
    <message>
      <source>Unpin it</source>
      <translation>La désépingler</translation>
    </message>
    <message>
      <source>Unresolved, and so in none of these cells: {all}, from {count:,} labelled records.</source>
      <translation>Non résolues, donc dans aucune de ces cellules : {all}, d'après {count:,} fiches annotées.</translation>
    </message>
    <message>
      <source>Unresolved, and so in none of these cells: {all}, from {count} labelled record.</source>
      <translation>Non résolues, donc dans aucune de ces cellules : {all}, d'après {count} fiche annotée.</translation>
    </message>
    <message>
      <source>Unresolved: the labels do not settle the outcome, so these may not be errors.</source>
      <translation>Non résolu : les annotations ne tranchent pas ; ce ne sont donc peut-être pas des erreurs.</translation>
    </message>
    <message>
      <source>Unsure</source>
      <translation>Incertain</translation>
    </message>
    <message>
      <source>Untick a field to hide it, and drag it to move it. This holds in all studies.</source>
      <translation>Décochez un champ pour le masquer, et faites-le glisser pour le déplacer. Cela vaut pour toutes les études.</translation>
    </message>
    <message>
      <source>Until</source>
      <translation>Au</translation>
    </message>
    <message>
      <source>Up to {shown} of each kind, taken from the strata in turn. A record links to its place on openstreetmap.org and an OSM id to its feature, which may have been edited since. The score is that of the record's best candidate.</source>
      <translation>Jusqu'à {shown} de chaque sorte, pris tour à tour dans les strates. Une fiche renvoie à son emplacement sur openstreetmap.org et un identifiant OSM à son entité, qui a pu être modifiée depuis. Le score est celui du meilleur candidat de la fiche.</translation>
    </message>
    <message>
      <source>Update the study</source>
      <translation>Mettre l'étude à jour</translation>
    </message>
    <message>
      <source>Updating the strata</source>
      <translation>Mise à jour des strates</translation>
    </message>
    <message>
      <source>Updating the study</source>
      <translation>Mise à jour de l'étude</translation>
    </message>
    <message>
      <source>Use newer data…</source>
      <translation>Données plus récentes…</translation>
    </message>
    <message>
      <source>Use newer records or OSM data</source>
      <translation>Utiliser des fiches ou données OSM plus récentes</translation>
    </message>
    <message>
      <source>Use newer records or OSM data…</source>
      <translation>Utiliser des fiches ou données OSM plus récentes…</translation>
    </message>
    <message>
      <source>Use the Conflator's --list file instead…</source>
      <translation>Utiliser plutôt le fichier --list…</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valeur</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Verdict</translation>
    </message>
    <message>
      <source>Verdicts</source>
      <translation>Verdicts</translation>
    </message>
    <message>
      <source>Version {number} of {date}</source>
      <translation>Version {number} du {date}</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>Version {version}</translation>
    </message>
    <message>
      <source>Version {version} of the rule is in force.</source>
      <translation>La version {version} de la règle est en vigueur.</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Affichage</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>En attente</translation>
    </message>
    <message>
      <source>Warning: {text}</source>
      <translation>Avertissement : {text}</translation>
    </message>
    <message>
      <source>Was the radius right?</source>
      <translation>Le rayon était-il bon ?</translation>
    </message>
    <message>
      <source>Water</source>
      <translation>Eau</translation>
    </message>
    <message>
      <source>Weak slices</source>
      <translation>Segments faibles</translation>
    </message>
    <message>
      <source>Weakest {metrics}</source>
      <translation>Plus faible en {metrics}</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Page web</translation>
    </message>
    <message>
      <source>Weigh records by</source>
      <translation>Pondérer les fiches par</translation>
    </message>
    <message>
      <source>Weighed {by}, of {total} in all, {figures}.</source>
      <translation>En pondérant {by}, sur {total} en tout, on obtient {figures}.</translation>
    </message>
    <message>
      <source>Weighed {by}, {share} of what the run matches is right.</source>
      <translation>En pondérant {by}, {share} de ce que l'exécution apparie est juste.</translation>
    </message>
    <message>
      <source>Weighing the evidence</source>
      <translation>Pondération des indices</translation>
    </message>
    <message>
      <source>Weighted to all records, with {level} intervals; n is the count in the sample. Records in the upper row have a counterpart.</source>
      <translation>Pondéré sur toutes les fiches, avec intervalles à {level} ; n est l'effectif dans l'échantillon. Les fiches de la ligne du haut ont un homologue.</translation>
    </message>
    <message>
      <source>What a change does</source>
      <translation>Effet d'un changement</translation>
    </message>
    <message>
      <source>What an import would do</source>
      <translation>Ce que ferait un import</translation>
    </message>
    <message>
      <source>What can be imported</source>
      <translation>Ce qui peut être importé</translation>
    </message>
    <message>
      <source>What counts as the same when you label</source>
      <translation>Ce qui compte comme identique lors de l'annotation</translation>
    </message>
    <message>
      <source>What other promises would take. Click one to choose it.</source>
      <translation>Le coût d'autres garanties. Cliquez pour en choisir une.</translation>
    </message>
    <message>
      <source>What the cells count</source>
      <translation>Ce que comptent les cellules</translation>
    </message>
    <message>
      <source>What the figures count</source>
      <translation>Ce que comptent les mesures</translation>
    </message>
    <message>
      <source>What the map shows</source>
      <translation>Ce que montre la carte</translation>
    </message>
    <message>
      <source>What the sample is for</source>
      <translation>À quoi sert l'échantillon</translation>
    </message>
    <message>
      <source>What the study counts</source>
      <translation>Ce que l'étude compte</translation>
    </message>
    <message>
      <source>What to count</source>
      <translation>Ce qui est compté</translation>
    </message>
    <message>
      <source>What to slice the figures by</source>
      <translation>Critère de découpage des mesures</translation>
    </message>
    <message>
      <source>What was searched</source>
      <translation>Ce qui a été cherché</translation>
    </message>
    <message>
      <source>Where every record is labelled and settled, the figure is exact.</source>
      <translation>Quand toutes les fiches sont annotées et tranchées, la mesure est exacte.</translation>
    </message>
    <message>
      <source>Where every record is labelled there is no sampling error, and the interval is for more records like them.</source>
      <translation>Quand toutes les fiches sont annotées, il n'y a pas d'erreur d'échantillonnage, et l'intervalle vaut pour d'autres fiches semblables.</translation>
    </message>
    <message>
      <source>Where is the layer “{name}” now?</source>
      <translation>Où se trouve maintenant la couche « {name} » ?</translation>
    </message>
    <message>
      <source>Where polygons overlap or touch, a record goes to the smallest. Records outside them all get a stratum of their own.</source>
      <translation>Là où des polygones se chevauchent ou se touchent, la fiche va au plus petit. Les fiches hors de tout polygone forment leur propre strate.</translation>
    </message>
    <message>
      <source>Where the labels cannot speak for a figure, it has no estimate.</source>
      <translation>Quand les annotations ne suffisent pas à une mesure, celle-ci n'a pas d'estimation.</translation>
    </message>
    <message>
      <source>Where the run is weakest. These are all the records of {strata}.</source>
      <translation>Là où l'exécution est la plus faible. Ce sont toutes les fiches de {strata}.</translation>
    </message>
    <message>
      <source>Which number is it? {key} if none.</source>
      <translation>Quel numéro ? {key} si aucun.</translation>
    </message>
    <message>
      <source>Which records can go into OSM automatically? Say how right they must be, and label a sample. Each record then goes to one of three piles: update, add or review.</source>
      <translation>Quelles fiches peuvent entrer automatiquement dans OSM ? Indiquez la part qui doit être juste et annotez un échantillon. Chaque fiche va ensuite dans l'une de trois piles : modifier, ajouter ou vérifier.</translation>
    </message>
    <message>
      <source>Which scores are better</source>
      <translation>Quels scores sont les meilleurs</translation>
    </message>
    <message>
      <source>Which was</source>
      <translation>Motif</translation>
    </message>
    <message>
      <source>Whole result as JSON</source>
      <translation>Résultat complet en JSON</translation>
    </message>
    <message>
      <source>Why a figure differs from its raw counts</source>
      <translation>Pourquoi une mesure diffère de ses effectifs bruts</translation>
    </message>
    <message>
      <source>Why counterparts are not found</source>
      <translation>Pourquoi des homologues sont manqués</translation>
    </message>
    <message>
      <source>Why matches are missed</source>
      <translation>Causes des appariements manqués</translation>
    </message>
    <message>
      <source>Widen the search</source>
      <translation>Élargir la recherche</translation>
    </message>
    <message>
      <source>Wiki text</source>
      <translation>Texte wiki</translation>
    </message>
    <message>
      <source>With 95% confidence, at least {share:g}% of the {count:,} links to update are right.</source>
      <translation>Avec 95% de confiance, au moins {share:g}% des {count:,} liens à modifier sont justes.</translation>
    </message>
    <message>
      <source>With 95% confidence, at least {share:g}% of the {count:,} records to add have no counterpart.</source>
      <translation>Avec 95% de confiance, au moins {share:g}% des {count:,} fiches à ajouter n'ont pas d'homologue.</translation>
    </message>
    <message>
      <source>With 95% confidence, at least {share:g}% of the {count:,} updates are right.</source>
      <translation>Avec 95% de confiance, au moins {share:g}% des {count:,} modifications sont justes.</translation>
    </message>
    <message>
      <source>With many slices, some look weak by chance.</source>
      <translation>Parmi de nombreux segments, certains semblent faibles par hasard.</translation>
    </message>
    <message>
      <source>With {level} intervals. Any run that you add is scored from these labels.</source>
      <translation>Avec intervalles à {level}. Toute exécution ajoutée est évaluée avec ces annotations.</translation>
    </message>
    <message>
      <source>With {level} intervals. To test a difference, use Compare.</source>
      <translation>Avec intervalles à {level}. Pour tester un écart, utilisez Comparer.</translation>
    </message>
    <message>
      <source>Within {radius}</source>
      <translation>Dans un rayon de {radius}</translation>
    </message>
    <message>
      <source>Workbook</source>
      <translation>Classeur</translation>
    </message>
    <message>
      <source>Working out the figures…</source>
      <translation>Calcul des mesures…</translation>
    </message>
    <message>
      <source>Working out the intervals</source>
      <translation>Calcul des intervalles</translation>
    </message>
    <message>
      <source>Write a MapRoulette challenge</source>
      <translation>Écrire un défi MapRoulette</translation>
    </message>
    <message>
      <source>Write a note</source>
      <translation>Écrire une note</translation>
    </message>
    <message>
      <source>Write a report</source>
      <translation>Écrire un rapport</translation>
    </message>
    <message>
      <source>Write the copies</source>
      <translation>Écrire les copies</translation>
    </message>
    <message>
      <source>Write the copy</source>
      <translation>Écrire la copie</translation>
    </message>
    <message>
      <source>Write the decision for a wiki page</source>
      <translation>Écrire la décision pour une page wiki</translation>
    </message>
    <message>
      <source>Write the id in one of those forms, or add an osm_type column.</source>
      <translation>Écrivez l'identifiant sous l'une de ces formes, ou ajoutez une colonne osm_type.</translation>
    </message>
    <message>
      <source>Write {@breaks} as numbers, as in: 0.5 20 300</source>
      <translation>Écrivez {@breaks} en nombres, par exemple : 0.5 20 300</translation>
    </message>
    <message>
      <source>Writes a copy for each colleague, which asks only their share of the queue. It holds every label, with its labeller and note, and every column of the records that is not left out. The log lists those columns. The copies go beside the study by default.</source>
      <translation>Écrit pour chaque collègue une copie qui ne pose que sa part de la file. Elle contient chaque annotation, avec son annotateur et sa note, et toutes les colonnes non exclues des fiches. Le journal énumère ces colonnes. Par défaut, les copies sont placées à côté de l'étude.</translation>
    </message>
    <message>
      <source>Writes a copy to hand on. It holds every label, with its labeller and note, and every column of the records that is not left out. The log lists those columns.</source>
      <translation>Écrit une copie à transmettre. Elle contient chaque annotation, avec son annotateur et sa note, et toutes les colonnes non exclues des fiches. Le journal énumère ces colonnes.</translation>
    </message>
    <message>
      <source>Writes a task for each record of the review pile, with its id, location, reason and flags. Its name, its other columns and the labellers' notes go in only if picked.</source>
      <translation>Écrit une tâche pour chaque fiche de la pile à vérifier, avec son identifiant, sa position, son motif et ses signalements. Son nom, ses autres colonnes et les notes des annotateurs n'y figurent que s'ils sont choisis.</translation>
    </message>
    <message>
      <source>Writes the piles, their promises and the method. It names no record.</source>
      <translation>Écrit les piles, leurs garanties et la méthode. Aucune fiche n'est nommée.</translation>
    </message>
    <message>
      <source>Writes the records with their strata, the sample, the labels, a run's outcomes or decisions, the OSM features or those that no record claims, or the questions of the queue or the review pile. In a map format, a table with locations is a point layer. The table for training is half of the labels, and later runs are scored without them.</source>
      <translation>Écrit les fiches avec leurs strates, l'échantillon, les annotations, les issues ou les décisions d'une exécution, les entités OSM ou celles qu'aucune fiche ne revendique, ou les questions de la file ou de la pile à vérifier. Dans un format cartographique, une table avec des positions devient une couche de points. La table d'entraînement contient la moitié des annotations ; les exécutions suivantes sont évaluées sans elles.</translation>
    </message>
    <message>
      <source>Writes the report on a run, compared with a baseline if one is named. The file's ending picks the format: .html, .pdf or .md for the whole report, .json or .xlsx for its figures, .csv for the strata, and .gpkg for each sampled record's outcome.</source>
      <translation>Écrit le rapport d'une exécution, comparée à une référence si elle est indiquée. L'extension du fichier fixe le format : .html, .pdf ou .md pour le rapport entier, .json ou .xlsx pour ses mesures, .csv pour les strates et .gpkg pour l'issue de chaque fiche tirée.</translation>
    </message>
    <message>
      <source>Writes the standing verdicts, in the form that can be imported.</source>
      <translation>Écrit les verdicts en vigueur, sous une forme importable.</translation>
    </message>
    <message>
      <source>Writing the features</source>
      <translation>Écriture des entités</translation>
    </message>
    <message>
      <source>Writing the lines</source>
      <translation>Écriture des lignes</translation>
    </message>
    <message>
      <source>Writing the links</source>
      <translation>Écriture des liens</translation>
    </message>
    <message>
      <source>Writing the outlines</source>
      <translation>Écriture des contours</translation>
    </message>
    <message>
      <source>Writing the records</source>
      <translation>Écriture des fiches</translation>
    </message>
    <message>
      <source>Writing the report</source>
      <translation>Écriture du rapport</translation>
    </message>
    <message>
      <source>Writing the table</source>
      <translation>Écriture de la table</translation>
    </message>
    <message>
      <source>Writing the tasks</source>
      <translation>Écriture des tâches</translation>
    </message>
    <message>
      <source>Writing {file}</source>
      <translation>Écriture de {file}</translation>
    </message>
    <message>
      <source>Written</source>
      <translation>Rédigé</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>Erroné</translation>
    </message>
    <message>
      <source>Wrong edits</source>
      <translation>Modifications erronées</translation>
    </message>
    <message>
      <source>Wrong links</source>
      <translation>Liens erronés</translation>
    </message>
    <message>
      <source>Wrong proposals</source>
      <translation>Propositions erronées</translation>
    </message>
    <message>
      <source>Wrong: {links}</source>
      <translation>Faux : {links}</translation>
    </message>
    <message>
      <source>Wrote {file}. Verdicts: {count:,}.</source>
      <translation>{file} écrit. Verdicts : {count:,}.</translation>
    </message>
    <message>
      <source>Wrote {path} with runs 'a' and 'b'. Of its {drawn:,} sampled records, {labelled:,} have simulated labels; the rest are yours to label.</source>
      <translation>{path} a été écrit avec les exécutions « a » et « b ». Sur ses {drawn:,} fiches tirées, {labelled:,} ont des annotations simulées ; à vous d'annoter les autres.</translation>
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
      <translation>Oui : réussi.</translation>
    </message>
    <message>
      <source>You can stop early: the piles below already keep the promise.</source>
      <translation>Vous pouvez arrêter avant : les piles ci-dessous tiennent déjà la garantie.</translation>
    </message>
    <message>
      <source>You can stop.</source>
      <translation>Vous pouvez arrêter.</translation>
    </message>
    <message>
      <source>You can stop: every stratum is within {points:g} points.</source>
      <translation>Vous pouvez arrêter : chaque strate est à {points:g} points près.</translation>
    </message>
    <message>
      <source>You can stop: the figures are within {points:g} points.</source>
      <translation>Vous pouvez arrêter : les mesures sont à {points:g} points près.</translation>
    </message>
    <message>
      <source>You caught the planted mismatch.</source>
      <translation>Vous avez repéré l'erreur glissée à dessein.</translation>
    </message>
    <message>
      <source>You confirmed the planted mismatch, so that screen was not saved.</source>
      <translation>Vous avez confirmé l'erreur glissée à dessein : cet écran n'a pas été enregistré.</translation>
    </message>
    <message>
      <source>You said</source>
      <translation>Votre avis</translation>
    </message>
    <message>
      <source>Your conclusion</source>
      <translation>Votre conclusion</translation>
    </message>
    <message>
      <source>Zoom to the pair, the near candidates or the radius</source>
      <translation>Zoomer sur la paire, les candidats proches ou le rayon</translation>
    </message>
    <message>
      <source>a counterpart is gone or changed</source>
      <translation>un homologue a disparu ou a changé</translation>
    </message>
    <message>
      <source>a plausible feature appeared</source>
      <translation>une entité plausible est apparue</translation>
    </message>
    <message>
      <source>a tag that holds record ids</source>
      <translation>un tag portant les id des fiches</translation>
    </message>
    <message>
      <source>about {count}</source>
      <translation>environ {count}</translation>
    </message>
    <message>
      <source>address</source>
      <translation>adresse</translation>
    </message>
    <message>
      <source>all others</source>
      <translation>toutes les autres</translation>
    </message>
    <message>
      <source>all proposals lost</source>
      <translation>toutes les propositions perdues</translation>
    </message>
    <message>
      <source>all records</source>
      <translation>toutes les fiches</translation>
    </message>
    <message>
      <source>among the best {count}</source>
      <translation>parmi les {count} meilleurs</translation>
    </message>
    <message>
      <source>an OSM feature</source>
      <translation>une entité OSM</translation>
    </message>
    <message>
      <source>and {count:,} more</source>
      <translation>et {count:,} de plus</translation>
    </message>
    <message>
      <source>another feature</source>
      <translation>une autre entité</translation>
    </message>
    <message>
      <source>another record claims the feature</source>
      <translation>une autre fiche revendique l'entité</translation>
    </message>
    <message>
      <source>any other column of the records</source>
      <translation>toute autre colonne des fiches</translation>
    </message>
    <message>
      <source>any value</source>
      <translation>toute valeur</translation>
    </message>
    <message>
      <source>automatic</source>
      <translation>automatique</translation>
    </message>
    <message>
      <source>band {number}</source>
      <translation>bande {number}</translation>
    </message>
    <message>
      <source>bands of length or area</source>
      <translation>niveaux de longueur ou de surface</translation>
    </message>
    <message>
      <source>best</source>
      <translation>meilleur</translation>
    </message>
    <message>
      <source>best F-beta</source>
      <translation>meilleur F-bêta</translation>
    </message>
    <message>
      <source>best possible recall</source>
      <translation>meilleur rappel possible</translation>
    </message>
    <message>
      <source>between 0 and {most:,.0f}</source>
      <translation>entre 0 et {most:,.0f}</translation>
    </message>
    <message>
      <source>between {near} and {far}</source>
      <translation>entre {near} et {far}</translation>
    </message>
    <message>
      <source>by area</source>
      <translation>par surface</translation>
    </message>
    <message>
      <source>by length</source>
      <translation>par longueur</translation>
    </message>
    <message>
      <source>by link</source>
      <translation>par lien</translation>
    </message>
    <message>
      <source>by record</source>
      <translation>par fiche</translation>
    </message>
    <message>
      <source>by size</source>
      <translation>par taille</translation>
    </message>
    <message>
      <source>by {name}</source>
      <translation>par {name}</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>modifié</translation>
    </message>
    <message>
      <source>check that {folder} has room ({reason})</source>
      <translation>vérifiez qu’il reste de la place dans {folder} ({reason})</translation>
    </message>
    <message>
      <source>chosen strata</source>
      <translation>strates choisies</translation>
    </message>
    <message>
      <source>class</source>
      <translation>classe</translation>
    </message>
    <message>
      <source>class from {source}</source>
      <translation>classe d'après {source}</translation>
    </message>
    <message>
      <source>conflicting tags</source>
      <translation>tags contradictoires</translation>
    </message>
    <message>
      <source>counterpart</source>
      <translation>homologue</translation>
    </message>
    <message>
      <source>covers</source>
      <translation>couvre</translation>
    </message>
    <message>
      <source>covers {share}</source>
      <translation>couvre {share}</translation>
    </message>
    <message>
      <source>density</source>
      <translation>densité</translation>
    </message>
    <message>
      <source>different</source>
      <translation>différent</translation>
    </message>
    <message>
      <source>disputed</source>
      <translation>contesté</translation>
    </message>
    <message>
      <source>districts or other polygons</source>
      <translation>districts ou autres polygones</translation>
    </message>
    <message>
      <source>drawn region</source>
      <translation>région dessinée</translation>
    </message>
    <message>
      <source>draws ({count:,})</source>
      <translation>tirages ({count:,})</translation>
    </message>
    <message>
      <source>duplicate in OSM</source>
      <translation>doublon dans OSM</translation>
    </message>
    <message>
      <source>en</source>
      <translation>fr</translation>
    </message>
    <message>
      <source>errors</source>
      <translation>erreurs</translation>
    </message>
    <message>
      <source>every candidate</source>
      <translation>chaque candidat</translation>
    </message>
    <message>
      <source>exact</source>
      <translation>exact</translation>
    </message>
    <message>
      <source>false match</source>
      <translation>faux appariement</translation>
    </message>
    <message>
      <source>far apart</source>
      <translation>éloignés</translation>
    </message>
    <message>
      <source>feature not in the extract</source>
      <translation>entité absente de l'extrait</translation>
    </message>
    <message>
      <source>few labels</source>
      <translation>peu annotée</translation>
    </message>
    <message>
      <source>fields…</source>
      <translation>champs…</translation>
    </message>
    <message>
      <source>finds a regression</source>
      <translation>trouve une régression</translation>
    </message>
    <message>
      <source>focused</source>
      <translation>ciblé</translation>
    </message>
    <message>
      <source>for</source>
      <translation>pour</translation>
    </message>
    <message>
      <source>for run {runs}</source>
      <translation>pour l'exécution {runs}</translation>
    </message>
    <message>
      <source>for runs {runs}</source>
      <translation>pour les exécutions {runs}</translation>
    </message>
    <message>
      <source>fresh labels</source>
      <translation>nouvelles annotations</translation>
    </message>
    <message>
      <source>from sparse to dense</source>
      <translation>de clairsemé à dense</translation>
    </message>
    <message>
      <source>give no {control}</source>
      <translation>laissez {control} vide</translation>
    </message>
    <message>
      <source>give {option}</source>
      <translation>indiquez {option}</translation>
    </message>
    <message>
      <source>give {option} '' for none</source>
      <translation>indiquez {option} '' pour aucune</translation>
    </message>
    <message>
      <source>gold set</source>
      <translation>jeu étalon</translation>
    </message>
    <message>
      <source>id from '{column}'</source>
      <translation>identifiant d'après « {column} »</translation>
    </message>
    <message>
      <source>in any case</source>
      <translation>quelle que soit la casse</translation>
    </message>
    <message>
      <source>in every stratum too</source>
      <translation>dans chaque strate aussi</translation>
    </message>
    <message>
      <source>in {stratum} ({cause})</source>
      <translation>dans {stratum} ({cause})</translation>
    </message>
    <message>
      <source>inside</source>
      <translation>dedans</translation>
    </message>
    <message>
      <source>is undecided</source>
      <translation>est indécis</translation>
    </message>
    <message>
      <source>it has no list with an object for each row.</source>
      <translation>il n’a pas de liste avec un objet par ligne.</translation>
    </message>
    <message>
      <source>it has no scores, so all that it lists is proposed</source>
      <translation>elle n'a pas de scores ; tout ce qu'elle liste est donc proposé</translation>
    </message>
    <message>
      <source>it is read-only, or open in another program</source>
      <translation>le fichier est en lecture seule ou ouvert dans un autre programme</translation>
    </message>
    <message>
      <source>its counterpart</source>
      <translation>son homologue</translation>
    </message>
    <message>
      <source>its proposal</source>
      <translation>sa proposition</translation>
    </message>
    <message>
      <source>judge and search</source>
      <translation>juger et chercher</translation>
    </message>
    <message>
      <source>judge only</source>
      <translation>juger seulement</translation>
    </message>
    <message>
      <source>just its counterparts</source>
      <translation>exactement ses homologues</translation>
    </message>
    <message>
      <source>labelled</source>
      <translation>annoté</translation>
    </message>
    <message>
      <source>labelled different</source>
      <translation>annotée différente</translation>
    </message>
    <message>
      <source>labelled unsure</source>
      <translation>annotée incertaine</translation>
    </message>
    <message>
      <source>labels need record_id, osm_id and verdict</source>
      <translation>les annotations exigent record_id, osm_id et verdict</translation>
    </message>
    <message>
      <source>line {number}</source>
      <translation>ligne {number}</translation>
    </message>
    <message>
      <source>listed</source>
      <translation>listé</translation>
    </message>
    <message>
      <source>location from the geometry</source>
      <translation>position d'après la géométrie</translation>
    </message>
    <message>
      <source>location from {columns}</source>
      <translation>position d'après {columns}</translation>
    </message>
    <message>
      <source>longitude {lon:.2f}, latitude {lat:.2f}</source>
      <translation>la longitude {lon:.2f}, latitude {lat:.2f}</translation>
    </message>
    <message>
      <source>marked</source>
      <translation>marqué</translation>
    </message>
    <message>
      <source>may have a counterpart</source>
      <translation>a peut-être un homologue</translation>
    </message>
    <message>
      <source>missed</source>
      <translation>manqué</translation>
    </message>
    <message>
      <source>moved</source>
      <translation>déplacé</translation>
    </message>
    <message>
      <source>n/a</source>
      <translation>n.d.</translation>
    </message>
    <message>
      <source>n/a means that no labelled record bears on the figure.</source>
      <translation>n.d. signifie qu'aucune fiche annotée n'entre dans la mesure.</translation>
    </message>
    <message>
      <source>name</source>
      <translation>nom</translation>
    </message>
    <message>
      <source>name from {source}</source>
      <translation>nom d'après {source}</translation>
    </message>
    <message>
      <source>named or unnamed</source>
      <translation>avec ou sans nom</translation>
    </message>
    <message>
      <source>names differ</source>
      <translation>noms différents</translation>
    </message>
    <message>
      <source>needs about {count:,} more labels</source>
      <translation>encore env. {count:,} annotations</translation>
    </message>
    <message>
      <source>never a candidate</source>
      <translation>jamais candidat</translation>
    </message>
    <message>
      <source>no</source>
      <translation>non</translation>
    </message>
    <message>
      <source>no OSM feature</source>
      <translation>aucune entité OSM</translation>
    </message>
    <message>
      <source>no candidate</source>
      <translation>aucun candidat</translation>
    </message>
    <message>
      <source>no class</source>
      <translation>pas de classe</translation>
    </message>
    <message>
      <source>no errors seen</source>
      <translation>rien trouvé</translation>
    </message>
    <message>
      <source>no figure</source>
      <translation>pas de mesure</translation>
    </message>
    <message>
      <source>no labels</source>
      <translation>non annotée</translation>
    </message>
    <message>
      <source>no link</source>
      <translation>aucun lien</translation>
    </message>
    <message>
      <source>no location</source>
      <translation>sans position</translation>
    </message>
    <message>
      <source>no name</source>
      <translation>pas de nom</translation>
    </message>
    <message>
      <source>no others</source>
      <translation>aucun autre</translation>
    </message>
    <message>
      <source>no record</source>
      <translation>aucune fiche</translation>
    </message>
    <message>
      <source>no records</source>
      <translation>aucune fiche</translation>
    </message>
    <message>
      <source>no score</source>
      <translation>pas de score</translation>
    </message>
    <message>
      <source>no scores</source>
      <translation>sans scores</translation>
    </message>
    <message>
      <source>no stratum or region</source>
      <translation>aucune strate ni région</translation>
    </message>
    <message>
      <source>no threshold</source>
      <translation>sans seuil</translation>
    </message>
    <message>
      <source>none</source>
      <translation>aucun</translation>
    </message>
    <message>
      <source>none in the sample</source>
      <translation>aucune dans l'échantillon</translation>
    </message>
    <message>
      <source>none is safe</source>
      <translation>aucun n'est sûr</translation>
    </message>
    <message>
      <source>none yet</source>
      <translation>aucune pour l'instant</translation>
    </message>
    <message>
      <source>not in the extract</source>
      <translation>absent de l'extrait</translation>
    </message>
    <message>
      <source>not safe enough</source>
      <translation>pas assez sûre</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>rien</translation>
    </message>
    <message>
      <source>now</source>
      <translation>actuel</translation>
    </message>
    <message>
      <source>now {score}</source>
      <translation>actuel {score}</translation>
    </message>
    <message>
      <source>of additions</source>
      <translation>des ajouts</translation>
    </message>
    <message>
      <source>of the record, or the polygon it lies in</source>
      <translation>de la fiche, ou de son polygone</translation>
    </message>
    <message>
      <source>of updates</source>
      <translation>des modifications</translation>
    </message>
    <message>
      <source>only in {stratum}</source>
      <translation>seulement dans {stratum}</translation>
    </message>
    <message>
      <source>only other features</source>
      <translation>seulement d'autres entités</translation>
    </message>
    <message>
      <source>only {seen:,} of its {all:,} rows are there.</source>
      <translation>seules {seen:,} de ses {all:,} lignes sont présentes.</translation>
    </message>
    <message>
      <source>open</source>
      <translation>en suspens</translation>
    </message>
    <message>
      <source>other OSM</source>
      <translation>autre OSM</translation>
    </message>
    <message>
      <source>other records</source>
      <translation>autres fiches</translation>
    </message>
    <message>
      <source>other strata</source>
      <translation>autres strates</translation>
    </message>
    <message>
      <source>outranked</source>
      <translation>devancé</translation>
    </message>
    <message>
      <source>overall</source>
      <translation>au total</translation>
    </message>
    <message>
      <source>overall ({cause})</source>
      <translation>au total ({cause})</translation>
    </message>
    <message>
      <source>partly right</source>
      <translation>en partie juste</translation>
    </message>
    <message>
      <source>pass</source>
      <translation>réussi</translation>
    </message>
    <message>
      <source>passes</source>
      <translation>réussit</translation>
    </message>
    <message>
      <source>per stratum</source>
      <translation>par strate</translation>
    </message>
    <message>
      <source>pinned</source>
      <translation>épinglée</translation>
    </message>
    <message>
      <source>points per km², counted in a {side:g} km square</source>
      <translation>points par km², comptés dans un carré de {side:g} km</translation>
    </message>
    <message>
      <source>precision</source>
      <translation>précision</translation>
    </message>
    <message>
      <source>proposal</source>
      <translation>proposition</translation>
    </message>
    <message>
      <source>proposed with a wrong feature</source>
      <translation>proposé avec une entité erronée</translation>
    </message>
    <message>
      <source>provisional</source>
      <translation>provisoire</translation>
    </message>
    <message>
      <source>recall</source>
      <translation>rappel</translation>
    </message>
    <message>
      <source>recall likewise</source>
      <translation>rappel idem</translation>
    </message>
    <message>
      <source>record</source>
      <translation>fiche</translation>
    </message>
    <message>
      <source>records</source>
      <translation>fiches</translation>
    </message>
    <message>
      <source>records like these</source>
      <translation>des fiches semblables</translation>
    </message>
    <message>
      <source>records per km², counted in a {side:g} km square</source>
      <translation>fiches par km², comptées dans un carré de {side:g} km</translation>
    </message>
    <message>
      <source>region</source>
      <translation>région</translation>
    </message>
    <message>
      <source>regression</source>
      <translation>régression</translation>
    </message>
    <message>
      <source>renamed</source>
      <translation>renommé</translation>
    </message>
    <message>
      <source>right</source>
      <translation>correct</translation>
    </message>
    <message>
      <source>right proposal</source>
      <translation>proposition correcte</translation>
    </message>
    <message>
      <source>rightly unmatched</source>
      <translation>rejet correct</translation>
    </message>
    <message>
      <source>row {number}</source>
      <translation>ligne {number}</translation>
    </message>
    <message>
      <source>row {number} of '{layer}'</source>
      <translation>ligne {number} de « {layer} »</translation>
    </message>
    <message>
      <source>rows</source>
      <translation>lignes</translation>
    </message>
    <message>
      <source>rule versions ({count:,})</source>
      <translation>versions de la règle ({count:,})</translation>
    </message>
    <message>
      <source>run '{name}'</source>
      <translation>exécution « {name} »</translation>
    </message>
    <message>
      <source>run rows</source>
      <translation>lignes d’exécution</translation>
    </message>
    <message>
      <source>safe</source>
      <translation>sûr</translation>
    </message>
    <message>
      <source>same</source>
      <translation>identique</translation>
    </message>
    <message>
      <source>same but flagged</source>
      <translation>identique, mais signalée</translation>
    </message>
    <message>
      <source>score from '{column}' (higher is better)</source>
      <translation>score d'après « {column} » (le plus haut est le meilleur)</translation>
    </message>
    <message>
      <source>score from '{column}' (lower is better)</source>
      <translation>score d'après « {column} » (le plus bas est le meilleur)</translation>
    </message>
    <message>
      <source>score {score}</source>
      <translation>score {score}</translation>
    </message>
    <message>
      <source>sent to review</source>
      <translation>envoyée en vérification</translation>
    </message>
    <message>
      <source>several features tie</source>
      <translation>plusieurs entités à égalité</translation>
    </message>
    <message>
      <source>several strata</source>
      <translation>plusieurs strates</translation>
    </message>
    <message>
      <source>shared by {count}</source>
      <translation>partagée par {count}</translation>
    </message>
    <message>
      <source>simple</source>
      <translation>simple</translation>
    </message>
    <message>
      <source>size</source>
      <translation>taille</translation>
    </message>
    <message>
      <source>some of them, or others too</source>
      <translation>certains d'entre eux, ou d'autres aussi</translation>
    </message>
    <message>
      <source>split at {breaks} {unit}</source>
      <translation>seuils à {breaks} {unit}</translation>
    </message>
    <message>
      <source>that share a feature</source>
      <translation>à entité partagée</translation>
    </message>
    <message>
      <source>the best candidate</source>
      <translation>le meilleur candidat</translation>
    </message>
    <message>
      <source>the empty cell in column '{column}'</source>
      <translation>la cellule vide de la colonne « {column} »</translation>
    </message>
    <message>
      <source>the feature is gone</source>
      <translation>l'entité a disparu</translation>
    </message>
    <message>
      <source>the feature moved</source>
      <translation>l'entité a été déplacée</translation>
    </message>
    <message>
      <source>the feature was renamed</source>
      <translation>l'entité a été renommée</translation>
    </message>
    <message>
      <source>the file was cut short</source>
      <translation>le fichier a été tronqué</translation>
    </message>
    <message>
      <source>the id '{id}' is already on {line}. Remove the repeats from column '{column}', filter with {@where}, or name another column with {@record_id}.</source>
      <translation>l'identifiant « {id} » figure déjà à la {line}. Retirez les répétitions de la colonne « {column} », filtrez avec {@where} ou indiquez une autre colonne avec {@record_id}.</translation>
    </message>
    <message>
      <source>the main tag</source>
      <translation>le tag principal</translation>
    </message>
    <message>
      <source>the most plausible other features</source>
      <translation>les autres objets les plus plausibles</translation>
    </message>
    <message>
      <source>the only value</source>
      <translation>la seule valeur</translation>
    </message>
    <message>
      <source>the radius of the search</source>
      <translation>le rayon de recherche</translation>
    </message>
    <message>
      <source>the record</source>
      <translation>la fiche</translation>
    </message>
    <message>
      <source>the record changed</source>
      <translation>la fiche a changé</translation>
    </message>
    <message>
      <source>the run's {key}</source>
      <translation>{key} de l'exécution</translation>
    </message>
    <message>
      <source>the slice</source>
      <translation>le segment</translation>
    </message>
    <message>
      <source>the tag '{key}'</source>
      <translation>le tag « {key} »</translation>
    </message>
    <message>
      <source>these records</source>
      <translation>ces fiches</translation>
    </message>
    <message>
      <source>those in small strata</source>
      <translation>celles des petites strates</translation>
    </message>
    <message>
      <source>those likely to be errors</source>
      <translation>celles qui sont probablement des erreurs</translation>
    </message>
    <message>
      <source>those on which two runs differ</source>
      <translation>celles où deux exécutions diffèrent</translation>
    </message>
    <message>
      <source>threshold {score}</source>
      <translation>seuil {score}</translation>
    </message>
    <message>
      <source>tick {control}</source>
      <translation>cochez {control}</translation>
    </message>
    <message>
      <source>to a margin of {margin:g} points</source>
      <translation>jusqu'à une marge de {margin:g} points</translation>
    </message>
    <message>
      <source>to fill {minutes:g} minutes</source>
      <translation>pour {minutes:g} minutes</translation>
    </message>
    <message>
      <source>to test a {metric} of {target:g}%</source>
      <translation>pour tester {target:g}% de {metric}</translation>
    </message>
    <message>
      <source>too few</source>
      <translation>trop peu</translation>
    </message>
    <message>
      <source>too few labels</source>
      <translation>trop peu d'annotations</translation>
    </message>
    <message>
      <source>uncovered</source>
      <translation>non couvert</translation>
    </message>
    <message>
      <source>undecided</source>
      <translation>indécis</translation>
    </message>
    <message>
      <source>under the threshold</source>
      <translation>sous le seuil</translation>
    </message>
    <message>
      <source>under {high}</source>
      <translation>moins de {high}</translation>
    </message>
    <message>
      <source>under {low}</source>
      <translation>moins de {low}</translation>
    </message>
    <message>
      <source>unlabelled</source>
      <translation>non annoté</translation>
    </message>
    <message>
      <source>unresolved</source>
      <translation>non résolu</translation>
    </message>
    <message>
      <source>unsure</source>
      <translation>incertain</translation>
    </message>
    <message>
      <source>up to {size:,} a stratum</source>
      <translation>jusqu'à {size:,} par strate</translation>
    </message>
    <message>
      <source>up to {size:,} in all</source>
      <translation>jusqu'à {size:,} en tout</translation>
    </message>
    <message>
      <source>value of {what}</source>
      <translation>valeur de {what}</translation>
    </message>
    <message>
      <source>verdicts ({count:,})</source>
      <translation>verdicts ({count:,})</translation>
    </message>
    <message>
      <source>weighted</source>
      <translation>pondéré</translation>
    </message>
    <message>
      <source>with a proposal</source>
      <translation>avec proposition</translation>
    </message>
    <message>
      <source>with none</source>
      <translation>sans proposition</translation>
    </message>
    <message>
      <source>within {distance}</source>
      <translation>à moins de {distance}</translation>
    </message>
    <message>
      <source>within {radius}</source>
      <translation>dans {radius}</translation>
    </message>
    <message>
      <source>without</source>
      <translation>sans</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>erroné</translation>
    </message>
    <message>
      <source>wrong feature</source>
      <translation>mauvaise entité</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>oui</translation>
    </message>
    <message>
      <source>{@among} goes with {@complete}.</source>
      <translation>{@among} s'emploie avec {@complete}.</translation>
    </message>
    <message>
      <source>{@leave_out} needs newer records. Without any, drop the columns.</source>
      <translation>{@leave_out} demande de nouvelles fiches. À défaut, supprimez directement les colonnes.</translation>
    </message>
    <message>
      <source>{@missing} is 'tag' or 'unmatched', not '{it}'.</source>
      <translation>{@missing} vaut « tag » ou « unmatched », et non « {it} ».</translation>
    </message>
    <message>
      <source>{@record_id} and {@osm_id} both name '{column}'.</source>
      <translation>{@record_id} et {@osm_id} désignent tous deux « {column} ».</translation>
    </message>
    <message>
      <source>{@within} takes points, from 0.5 to below 50, not {given:g}.</source>
      <translation>{@within} attend des points, de 0,5 à moins de 50, et non {given:g}.</translation>
    </message>
    <message>
      <source>{actual} taken for {predicted} ({count:,})</source>
      <translation>{actual} pris pour {predicted} ({count:,})</translation>
    </message>
    <message>
      <source>{alarms} Check the files and their columns. If they are right, use {@force}.</source>
      <translation>{alarms} Vérifiez les fichiers et leurs colonnes. S'ils sont corrects, utilisez {@force}.</translation>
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
      <translation>{band} pour {span}</translation>
    </message>
    <message>
      <source>{cell} cannot be read. A flag goes with 'same', and is one of {flags}.</source>
      <translation>{cell} est illisible. Un signalement accompagne 'same' et vaut l'un de {flags}.</translation>
    </message>
    <message>
      <source>{cell} is a list. Give each item a row.</source>
      <translation>{cell} est une liste. Donnez une ligne à chaque élément.</translation>
    </message>
    <message>
      <source>{cell} is an id that a spreadsheet has rounded. Export the file again with that column as text.</source>
      <translation>{cell} est un identifiant arrondi par un tableur. Exportez de nouveau le fichier avec cette colonne en texte.</translation>
    </message>
    <message>
      <source>{cell} is longer than the limit of {n:,} characters.</source>
      <translation>{cell} dépasse la limite de {n:,} caractères.</translation>
    </message>
    <message>
      <source>{cell} is not a WKT geometry.</source>
      <translation>{cell} n'est pas une géométrie WKT.</translation>
    </message>
    <message>
      <source>{cell} is not a decision such as yes, no or review. Name another column with {@accept}, or {@accept:none} and keep the matches with {@where}.</source>
      <translation>{cell} n'est pas une décision telle que yes, no ou review. Nommez une autre colonne avec {@accept}, ou {@accept:none} et gardez les appariements avec {@where}.</translation>
    </message>
    <message>
      <source>{cell} is not a finite number.</source>
      <translation>{cell} n'est pas un nombre fini.</translation>
    </message>
    <message>
      <source>{cell} is not a number.</source>
      <translation>{cell} n'est pas un nombre.</translation>
    </message>
    <message>
      <source>{cell} is not a pair of coordinates.</source>
      <translation>{cell} n’est pas un couple de coordonnées.</translation>
    </message>
    <message>
      <source>{cell} is not a radius in metres.</source>
      <translation>{cell} n'est pas un rayon en mètres.</translation>
    </message>
    <message>
      <source>{cell} is not a record of this study.</source>
      <translation>{cell} n'est pas une fiche de cette étude.</translation>
    </message>
    <message>
      <source>{cell} is not a record, but '{padded}' is: a spreadsheet has dropped the leading zeros. Export the file again with that column as text.</source>
      <translation>{cell} n'est pas une fiche, mais « {padded} » en est une : un tableur a supprimé les zéros de tête. Exportez de nouveau le fichier avec cette colonne en texte.</translation>
    </message>
    <message>
      <source>{cell} is not a verdict. Write same, different, none, complete or unsure.</source>
      <translation>{cell} n'est pas un verdict. Écrivez same, different, none, complete ou unsure.</translation>
    </message>
    <message>
      <source>{cell} leaves a feature with no id. Filter such rows out with {@osm_where}, or name another column with {@osm_id}.</source>
      <translation>{cell} laisse une entité sans identifiant. Écartez ces lignes avec {@osm_where}, ou désignez une autre colonne avec {@osm_id}.</translation>
    </message>
    <message>
      <source>{cell} leaves a match with no score.</source>
      <translation>{cell} laisse un appariement sans score.</translation>
    </message>
    <message>
      <source>{cell} leaves a record with no id. Fill it in, delete the row, or name another column with {@record_id}.</source>
      <translation>{cell} laisse une fiche sans identifiant. Renseignez-le, supprimez la ligne, ou désignez une autre colonne avec {@record_id}.</translation>
    </message>
    <message>
      <source>{cell} may have a decimal mark or a thousands separator. Save the file with commas between cells, decimal points and no thousands separators.</source>
      <translation>{cell} peut contenir un séparateur décimal ou de milliers. Enregistrez le fichier avec des virgules entre les cellules, des points décimaux et sans séparateurs de milliers.</translation>
    </message>
    <message>
      <source>{cell} needs a feature in 'osm_id'.</source>
      <translation>{cell} demande une entité dans « osm_id ».</translation>
    </message>
    <message>
      <source>{cell} needs a row of its own, with no 'osm_id'.</source>
      <translation>{cell} demande une ligne à part, sans 'osm_id'.</translation>
    </message>
    <message>
      <source>{cell} says that the record has no counterpart, but another row gives it one. Write 'different' to reject this feature only.</source>
      <translation>{cell} dit que la fiche n'a pas d'homologue, mais une autre ligne lui en donne un. Écrivez « different » pour ne rejeter que cette entité.</translation>
    </message>
    <message>
      <source>{column} does not apply</source>
      <translation>{column} ne s'applique pas</translation>
    </message>
    <message>
      <source>{column} is empty</source>
      <translation>{column} est vide</translation>
    </message>
    <message>
      <source>{count:,.0f} hours</source>
      <translation>{count:,.0f} heures</translation>
    </message>
    <message>
      <source>{count:,} OSM features</source>
      <translation>{count:,} entités OSM</translation>
    </message>
    <message>
      <source>{count:,} are sampled. The figures appear with the first labels.</source>
      <translation>{count:,} sont tirées. Les mesures apparaissent dès les premières annotations.</translation>
    </message>
    <message>
      <source>{count:,} broken</source>
      <translation>{count:,} dégradées</translation>
    </message>
    <message>
      <source>{count:,} changed</source>
      <translation>{count:,} modif.</translation>
    </message>
    <message>
      <source>{count:,} counted records unsure or awaiting a judgement; {questions} in the queue</source>
      <translation>{count:,} fiches comptées incertaines ou en attente d'un jugement ; {questions} dans la file</translation>
    </message>
    <message>
      <source>{count:,} deleted</source>
      <translation>supprimés : {count:,}</translation>
    </message>
    <message>
      <source>{count:,} fixed</source>
      <translation>{count:,} corrigées</translation>
    </message>
    <message>
      <source>{count:,} found by name</source>
      <translation>{count:,} par le nom</translation>
    </message>
    <message>
      <source>{count:,} from {origin}</source>
      <translation>{count:,}, de {origin}</translation>
    </message>
    <message>
      <source>{count:,} further rows pass the threshold unscored.</source>
      <translation>{count:,} autres lignes atteignent le seuil sans être évaluées.</translation>
    </message>
    <message>
      <source>{count:,} in other layers ({option})</source>
      <translation>dans d'autres couches ({option}) : {count:,}</translation>
    </message>
    <message>
      <source>{count:,} joined</source>
      <translation>{count:,} en jointure</translation>
    </message>
    <message>
      <source>{count:,} labelled</source>
      <translation>annotées : {count:,}</translation>
    </message>
    <message>
      <source>{count:,} labelled records</source>
      <translation>{count:,} fiches annotées</translation>
    </message>
    <message>
      <source>{count:,} labelled records are unresolved. They are not counted as errors here, and the intervals allow for any answer.</source>
      <translation>{count:,} fiches annotées ne sont pas résolues. Elles ne comptent pas ici comme erreurs, et les intervalles admettent toute réponse.</translation>
    </message>
    <message>
      <source>{count:,} labelled records do not count yet.</source>
      <translation>{count:,} fiches annotées ne comptent pas encore.</translation>
    </message>
    <message>
      <source>{count:,} labelled, standing for about {estimate}</source>
      <translation>{count:,} annotées, qui en représentent environ {estimate}</translation>
    </message>
    <message>
      <source>{count:,} links to OSM</source>
      <translation>{count:,} liens vers OSM</translation>
    </message>
    <message>
      <source>{count:,} more</source>
      <translation>{count:,} autres</translation>
    </message>
    <message>
      <source>{count:,} not about a record</source>
      <translation>{count:,} sans rapport avec une fiche</translation>
    </message>
    <message>
      <source>{count:,} not accepted</source>
      <translation>{count:,} sans acceptation</translation>
    </message>
    <message>
      <source>{count:,} of the records; rule version {version}; seed {seed}</source>
      <translation>{count:,} des fiches ; règle version {version} ; graine {seed}</translation>
    </message>
    <message>
      <source>{count:,} of them replace earlier answers, which stay in the log.</source>
      <translation>{count:,} d'entre eux remplacent des réponses antérieures, qui restent dans le journal.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,}</source>
      <translation>{count:,} sur {total:,}</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} OSM features are not in the new extract.</source>
      <translation>{count:,} entités OSM sur {total:,} ne sont pas dans le nouvel extrait.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} labelled records</source>
      <translation>{count:,} fiches annotées sur {total:,}</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} labelled records would be asked again.</source>
      <translation>{count:,} fiches annotées sur {total:,} seraient à revoir.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} labelled.</source>
      <translation>{count:,} annotées sur {total:,}.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} records are not in the new register.</source>
      <translation>{count:,} fiches sur {total:,} ne sont pas dans le nouveau registre.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} records are outside all regions.</source>
      <translation>{count:,} fiches sur {total:,} sont hors de toute région.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} records get a proposal.</source>
      <translation>{count:,} fiches sur {total:,} reçoivent une proposition.</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} records in the new register are not in the study.</source>
      <translation>{count:,} fiches sur {total:,} du nouveau registre ne sont pas dans l'étude.</translation>
    </message>
    <message>
      <source>{count:,} open</source>
      <translation>{count:,} en suspens</translation>
    </message>
    <message>
      <source>{count:,} proposals</source>
      <translation>{count:,} propositions</translation>
    </message>
    <message>
      <source>{count:,} proposals share their feature with another record.</source>
      <translation>{count:,} propositions partagent leur entité avec une autre fiche.</translation>
    </message>
    <message>
      <source>{count:,} questions</source>
      <translation>{count:,} questions</translation>
    </message>
    <message>
      <source>{count:,} rare values of {name} are grouped as '{other}'.</source>
      <translation>{count:,} valeurs rares de {name} sont regroupées sous « {other} ».</translation>
    </message>
    <message>
      <source>{count:,} read, e.g. {example}</source>
      <translation>{count:,} lues, p. ex. {example}</translation>
    </message>
    <message>
      <source>{count:,} records</source>
      <translation>{count:,} fiches</translation>
    </message>
    <message>
      <source>{count:,} records have labels, which count once a sample reaches them.</source>
      <translation>{count:,} fiches ont des annotations, qui compteront quand un échantillon les atteindra.</translation>
    </message>
    <message>
      <source>{count:,} records labelled, but not yet reached by a draw</source>
      <translation>{count:,} fiches annotées, mais pas encore atteintes par un tirage</translation>
    </message>
    <message>
      <source>{count:,} records, {method}, {time}</source>
      <translation>{count:,} fiches, {method}, {time}</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} lignes</translation>
    </message>
    <message>
      <source>{count:,} rows read</source>
      <translation>{count:,} lignes lues</translation>
    </message>
    <message>
      <source>{count:,} rows. Click a cell or a class to select its features.</source>
      <translation>{count:,} lignes. Cliquez sur une cellule ou une classe pour sélectionner ses entités.</translation>
    </message>
    <message>
      <source>{count:,} strata</source>
      <translation>{count:,} strates</translation>
    </message>
    <message>
      <source>{count:,} to label: about {time}.</source>
      <translation>{count:,} à annoter : environ {time}.</translation>
    </message>
    <message>
      <source>{count:,} verdicts</source>
      <translation>{count:,} verdicts</translation>
    </message>
    <message>
      <source>{count:,} were known</source>
      <translation>déjà connues : {count:,}</translation>
    </message>
    <message>
      <source>{count:,} with no match</source>
      <translation>{count:,} sans appariement</translation>
    </message>
    <message>
      <source>{count:,} with no tags</source>
      <translation>sans tags : {count:,}</translation>
    </message>
    <message>
      <source>{count:,} within {distance}</source>
      <translation>{count:,} dans {distance}</translation>
    </message>
    <message>
      <source>{count:,}, by {names}</source>
      <translation>{count:,}, par {names}</translation>
    </message>
    <message>
      <source>{count:.1f} hours</source>
      <translation>{count:.1f} heures</translation>
    </message>
    <message>
      <source>{count} OSM feature</source>
      <translation>{count} entité OSM</translation>
    </message>
    <message>
      <source>{count} counted record unsure or awaiting a judgement; {questions} in the queue</source>
      <translation>{count} fiche comptée incertaine ou en attente d'un jugement ; {questions} dans la file</translation>
    </message>
    <message>
      <source>{count} further row passes the threshold unscored.</source>
      <translation>{count} autre ligne atteint le seuil sans être évaluée.</translation>
    </message>
    <message>
      <source>{count} hidden</source>
      <translation>masqués : {count}</translation>
    </message>
    <message>
      <source>{count} labelled record</source>
      <translation>{count} fiche annotée</translation>
    </message>
    <message>
      <source>{count} labelled record does not count yet.</source>
      <translation>{count} fiche annotée ne compte pas encore.</translation>
    </message>
    <message>
      <source>{count} labelled record is unresolved. It is not counted as an error here, and the intervals allow for any answer.</source>
      <translation>{count} fiche annotée n'est pas résolue. Elle ne compte pas ici comme erreur, et les intervalles admettent toute réponse.</translation>
    </message>
    <message>
      <source>{count} link to OSM</source>
      <translation>{count} lien vers OSM</translation>
    </message>
    <message>
      <source>{count} min</source>
      <translation>{count} min</translation>
    </message>
    <message>
      <source>{count} of them replaces an earlier answer, which stays in the log.</source>
      <translation>{count} d'entre eux remplace une réponse antérieure, qui reste dans le journal.</translation>
    </message>
    <message>
      <source>{count} of {total:,} records is outside all regions.</source>
      <translation>{count} fiche sur {total:,} est hors de toute région.</translation>
    </message>
    <message>
      <source>{count} proposal</source>
      <translation>{count} proposition</translation>
    </message>
    <message>
      <source>{count} question</source>
      <translation>{count} question</translation>
    </message>
    <message>
      <source>{count} rare value of {name} is grouped as '{other}'.</source>
      <translation>{count} valeur rare de {name} est rangée sous « {other} ».</translation>
    </message>
    <message>
      <source>{count} record</source>
      <translation>{count} fiche</translation>
    </message>
    <message>
      <source>{count} record labelled, but not yet reached by a draw</source>
      <translation>{count} fiche annotée, mais pas encore atteinte par un tirage</translation>
    </message>
    <message>
      <source>{count} row</source>
      <translation>{count} ligne</translation>
    </message>
    <message>
      <source>{count} row read</source>
      <translation>{count} ligne lue</translation>
    </message>
    <message>
      <source>{count} strata</source>
      <translation>{count} strates</translation>
    </message>
    <message>
      <source>{count} stratum</source>
      <translation>{count} strate</translation>
    </message>
    <message>
      <source>{count} verdict</source>
      <translation>{count} verdict</translation>
    </message>
    <message>
      <source>{count} was known</source>
      <translation>déjà connue : {count}</translation>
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
      <translation>{drop:g} points</translation>
    </message>
    <message>
      <source>{drop:g} points ({recall:g} for recall)</source>
      <translation>{drop:g} points ({recall:g} pour le rappel)</translation>
    </message>
    <message>
      <source>{estimate}; {count:,} in the labelled sample</source>
      <translation>{estimate} ; {count:,} dans l'échantillon annoté</translation>
    </message>
    <message>
      <source>{figures} at each threshold. Bands are {level} intervals.</source>
      <translation>{figures} à chaque seuil. Les bandes sont des intervalles à {level}.</translation>
    </message>
    <message>
      <source>{figures} by link</source>
      <translation>{figures} par lien</translation>
    </message>
    <message>
      <source>{figures} from only {count} label</source>
      <translation>{figures} d'après {count} seule annotation</translation>
    </message>
    <message>
      <source>{figures} from only {count} labels</source>
      <translation>{figures} d'après seulement {count} annotations</translation>
    </message>
    <message>
      <source>{figure}, lower bound</source>
      <translation>{figure}, borne inférieure</translation>
    </message>
    <message>
      <source>{figure}, upper bound</source>
      <translation>{figure}, borne supérieure</translation>
    </message>
    <message>
      <source>{figure}: {here}, against {rest} elsewhere.</source>
      <translation>{figure} : {here}, contre {rest} ailleurs.</translation>
    </message>
    <message>
      <source>{file} (layer {layer})</source>
      <translation>{file} (couche {layer})</translation>
    </message>
    <message>
      <source>{file} cannot be opened. Check that it is still there and that you may use it.</source>
      <translation>Impossible d'ouvrir {file}. Vérifiez que le fichier est toujours là et que vous avez le droit de l'utiliser.</translation>
    </message>
    <message>
      <source>{file} cannot be read as a raster: {reason}</source>
      <translation>Impossible de lire {file} comme raster : {reason}</translation>
    </message>
    <message>
      <source>{file} cannot be read as {tried}. Name its encoding with {@encoding}, such as cp1251, or save it as CSV UTF-8.</source>
      <translation>{file} ne peut pas être lu en {tried}. Indiquez son encodage avec {@encoding}, par exemple cp1251, ou enregistrez-le en CSV UTF-8.</translation>
    </message>
    <message>
      <source>{file} cannot be read or written. Check that its disk is there and has room for it.</source>
      <translation>Impossible de lire ou d'écrire {file}. Vérifiez que son disque est présent et a assez de place.</translation>
    </message>
    <message>
      <source>{file} cannot be read: it is cut short or damaged. Fetch it again.</source>
      <translation>Impossible de lire {file} : le fichier est tronqué ou endommagé. Récupérez-le de nouveau.</translation>
    </message>
    <message>
      <source>{file} cannot be read: {reason}</source>
      <translation>Impossible de lire {file} : {reason}</translation>
    </message>
    <message>
      <source>{file} cannot be used: {reason}.</source>
      <translation>Impossible d'utiliser {file} : {reason}.</translation>
    </message>
    <message>
      <source>{file} cannot be written because the disk is full. Free some space, then try again.</source>
      <translation>Impossible d'écrire {file}, car le disque est plein. Libérez de la place, puis réessayez.</translation>
    </message>
    <message>
      <source>{file} has a different run '{name}', which was left out. The labels given for it are merged.</source>
      <translation>{file} a une exécution « {name} » différente, qui a été écartée. Les annotations faites pour elle sont fusionnées.</translation>
    </message>
    <message>
      <source>{file} has curved geometries. Convert them to straight segments.</source>
      <translation>{file} a des géométries courbes. Convertissez-les en segments droits.</translation>
    </message>
    <message>
      <source>{file} has no band {band}; it has {count}.</source>
      <translation>{file} n'a pas de bande {band} ; le fichier en a {count}.</translation>
    </message>
    <message>
      <source>{file} has no column '{column}'. If another takes its place, name it with {option}.</source>
      <translation>{file} n'a pas de colonne '{column}'. Si une autre la remplace, nommez-la avec {option}.</translation>
    </message>
    <message>
      <source>{file} has no column '{name}' ({option}). {choices}</source>
      <translation>{file} n'a pas de colonne « {name} » ({option}). {choices}</translation>
    </message>
    <message>
      <source>{file} has no column or tag '{it}' ({option}). {choices}</source>
      <translation>{file} n'a ni colonne ni tag « {it} » ({option}). {choices}</translation>
    </message>
    <message>
      <source>{file} has no geometry, and no columns such as lon and lat, x and y, or WKT. {advice}</source>
      <translation>{file} n'a ni géométrie ni colonnes telles que lon et lat, x et y, ou WKT. {advice}</translation>
    </message>
    <message>
      <source>{file} has no header. Add a first row that names the columns.</source>
      <translation>{file} n'a pas d'en-tête. Ajoutez une première ligne qui nomme les colonnes.</translation>
    </message>
    <message>
      <source>{file} has no layer '{name}' ({@layer}). It has {all}.</source>
      <translation>{file} n'a pas de couche « {name} » ({@layer}). Il contient {all}.</translation>
    </message>
    <message>
      <source>{file} has no layers.</source>
      <translation>{file} n'a aucune couche.</translation>
    </message>
    <message>
      <source>{file} has no obvious column of OSM ids. Name it with {@osm_id}, or leave the layer out with {@osm_layer}. {choices}</source>
      <translation>{file} n'a pas de colonne évidente d'identifiants OSM. Désignez-la avec {@osm_id}, ou écartez la couche avec {@osm_layer}. {choices}</translation>
    </message>
    <message>
      <source>{file} has no obvious column of OSM ids. Name it with {@osm_id}. {choices}</source>
      <translation>{file} n'a pas de colonne évidente d'identifiants OSM. Désignez-la avec {@osm_id}. {choices}</translation>
    </message>
    <message>
      <source>{file} has no obvious column of record ids. Name it with {@record_id}, or give row_number there to use the row number. {risk} {choices}</source>
      <translation>{file} n'a pas de colonne d'identifiants évidente. Indiquez-la avec {@record_id}, ou donnez-y row_number pour utiliser le numéro de ligne. {risk} {choices}</translation>
    </message>
    <message>
      <source>{file} has no obvious column of this study's record ids. Name it with {@record_id} (or {@ref_tag}, for a tag in OSM data). {choices}</source>
      <translation>{file} n'a pas de colonne évidente pour les identifiants des fiches de cette étude. Désignez-la avec {@record_id} (ou {@ref_tag}, pour un tag de données OSM). {choices}</translation>
    </message>
    <message>
      <source>{file} has no obvious columns of record ids and OSM ids. Name them with {@truth_record_id} and {@truth_osm_id}. {choices}</source>
      <translation>{file} n'a pas de colonnes évidentes d'identifiants de fiche et OSM. Indiquez-les avec {@truth_record_id} et {@truth_osm_id}. {choices}</translation>
    </message>
    <message>
      <source>{file} has seed {seed}, not {own_seed}, so its sample was left out. Its labels count once this study's sample reaches them.</source>
      <translation>{file} a la graine {seed}, et non {own_seed} : son échantillon a été écarté. Ses annotations compteront dès que l'échantillon de cette étude les atteindra.</translation>
    </message>
    <message>
      <source>{file} has several columns that may be the matcher's decision: {columns}. Name one with {@accept}.</source>
      <translation>{file} a plusieurs colonnes qui peuvent être la décision de l'apparieur : {columns}. Nommez-en une avec {@accept}.</translation>
    </message>
    <message>
      <source>{file} has several columns that may be the score: {columns}. Name one with {@score}.</source>
      <translation>{file} a plusieurs colonnes qui peuvent être le score : {columns}. Désignez-en une avec {@score}.</translation>
    </message>
    <message>
      <source>{file} has several layers: {layers}. Name one with {@layer}, several with commas between them, or all with '*'.</source>
      <translation>{file} a plusieurs couches : {layers}. Indiquez-en une avec {@layer}, plusieurs séparées par des virgules, ou toutes avec « * ».</translation>
    </message>
    <message>
      <source>{file} has two columns called '{column}', with different values. Rename or remove one.</source>
      <translation>{file} a deux colonnes nommées « {column} », aux valeurs différentes. Renommez ou supprimez l'une d'elles.</translation>
    </message>
    <message>
      <source>{file} has {count:,} records with no location, kept in the study: {examples}.</source>
      <translation>{file} a {count:,} fiches sans position, conservées dans l'étude : {examples}.</translation>
    </message>
    <message>
      <source>{file} has {count:,} rows with a broken geometry, and so no location, from {line} on.</source>
      <translation>{file} a {count:,} lignes à la géométrie invalide, donc sans position, à partir de la {line}.</translation>
    </message>
    <message>
      <source>{file} has {count} record with no location, kept in the study: {examples}.</source>
      <translation>{file} a {count} fiche sans position, conservée dans l'étude : {examples}.</translation>
    </message>
    <message>
      <source>{file} has {count} row with a broken geometry, and so no location: {line}.</source>
      <translation>{file} a {count} ligne à la géométrie invalide, donc sans position : {line}.</translation>
    </message>
    <message>
      <source>{file} holds no {rows}.</source>
      <translation>{file} est sans {rows}.</translation>
    </message>
    <message>
      <source>{file} holds {count:,} open records for {name}.</source>
      <translation>{file} contient {count:,} fiches à annoter pour {name}.</translation>
    </message>
    <message>
      <source>{file} holds {count} open record for {name}.</source>
      <translation>{file} contient {count} fiche à annoter pour {name}.</translation>
    </message>
    <message>
      <source>{file} is an OSM Conflator preview, and says nothing of {missing:,} of the {total:,} records ({examples}). A preview leaves out matches that change no tag, so these are not known to be unmatched. Choose one:
  - complete it from the OSM data: {@missing} tag {@ref_tag} {key}
  - bring the file that the Conflator writes with --list, in place of the preview
  - limit the study to the area covered: init with {@covered_by} PREVIEW
  - declare them unmatched: {@missing} unmatched</source>
      <translation>{file} est un aperçu d'OSM Conflator, et ne dit rien de {missing:,} des {total:,} fiches ({examples}). Un aperçu omet les appariements qui ne changent aucun tag : rien ne dit donc qu'elles sont sans appariement. Choisissez :
  - le compléter d'après les données OSM : {@missing} tag {@ref_tag} {key}
  - fournir, à la place de l'aperçu, le fichier que Conflator écrit avec --list
  - limiter l'étude à la zone couverte : init avec {@covered_by} PREVIEW
  - les déclarer sans appariement : {@missing} unmatched</translation>
    </message>
    <message>
      <source>{file} is damaged or was not copied whole.</source>
      <translation>{file} est endommagé ou n'a pas été copié en entier.</translation>
    </message>
    <message>
      <source>{file} is damaged: '{key}' is unreadable.</source>
      <translation>{file} est endommagé : « {key} » est illisible.</translation>
    </message>
    <message>
      <source>{file} is damaged: parts of the study are missing.</source>
      <translation>{file} est endommagé : il manque des parties de l'étude.</translation>
    </message>
    <message>
      <source>{file} is empty.</source>
      <translation>{file} est vide.</translation>
    </message>
    <message>
      <source>{file} is in degrees, so {@crs} was not applied to it.</source>
      <translation>{file} est en degrés : {@crs} ne lui a pas été appliqué.</translation>
    </message>
    <message>
      <source>{file} is in study format {version}, and this version of Conflation QA reads format {known}. Install a newer Conflation QA to open it.</source>
      <translation>{file} est au format d'étude {version}, et cette version de Conflation QA lit le format {known}. Installez un Conflation QA plus récent pour l'ouvrir.</translation>
    </message>
    <message>
      <source>{file} is incomplete. Fetch it again. The server said: {it}</source>
      <translation>{file} est incomplet. Téléchargez-le à nouveau. Le serveur a indiqué : {it}</translation>
    </message>
    <message>
      <source>{file} is locked by another program. End its edits there, then try again.</source>
      <translation>{file} est verrouillé par un autre programme. Terminez-y l'édition, puis réessayez.</translation>
    </message>
    <message>
      <source>{file} is not a Conflation QA study.</source>
      <translation>{file} n'est pas une étude Conflation QA.</translation>
    </message>
    <message>
      <source>{file} is not a copy of {study}, and is about other records: only {count:,} of the {compared:,} that were compared are the same here.</source>
      <translation>{file} n'est pas une copie de {study}, et porte sur d'autres fiches. Fiches identiques ici : {count:,} seulement sur {compared:,} comparées.</translation>
    </message>
    <message>
      <source>{file} is not a copy of {study}, and is about other records: only {count} of the {compared:,} that were compared is the same here.</source>
      <translation>{file} n'est pas une copie de {study}, et porte sur d'autres fiches : {count} seule des {compared:,} comparées est identique ici.</translation>
    </message>
    <message>
      <source>{file} is not an OSM Conflator preview ({@covered_by}).</source>
      <translation>{file} n'est pas un aperçu d'OSM Conflator ({@covered_by}).</translation>
    </message>
    <message>
      <source>{file} is not in the encoding that it claims. Save it as UTF-8 or, for a shapefile, name its encoding with {@encoding}.</source>
      <translation>{file} n'est pas dans l'encodage annoncé. Enregistrez le fichier en UTF-8 ou, pour un shapefile, indiquez son encodage avec {@encoding}.</translation>
    </message>
    <message>
      <source>{file} is not sorted, as after 'osmium cat', or it holds history, so objects would be lost. Join extracts with 'osmium merge', give each on its own, or bring OSM XML.</source>
      <translation>{file} n'est pas trié, comme après 'osmium cat', ou contient l'historique, si bien que des objets seraient perdus. Réunissez les extraits avec 'osmium merge', donnez-les un par un, ou fournissez du XML OSM.</translation>
    </message>
    <message>
      <source>{file} is read-only. Make it and its folder writable, or work on a copy.</source>
      <translation>{file} est en lecture seule. Rendez le fichier et son dossier modifiables, ou travaillez sur une copie.</translation>
    </message>
    <message>
      <source>{file} leaves {count:,} rows for review, which are not counted as matches.</source>
      <translation>{file} laisse {count:,} lignes à vérifier, qui ne comptent pas comme appariements.</translation>
    </message>
    <message>
      <source>{file} leaves {count} row for review, which is not counted as a match.</source>
      <translation>{file} laisse {count} ligne à vérifier, qui ne compte pas comme appariement.</translation>
    </message>
    <message>
      <source>{file} lists clusters, but ids in '{column}' fit both records and OSM features. Add a column 'source' that says 'osm' or 'records' in each row.</source>
      <translation>{file} liste des groupes, mais des identifiants de '{column}' conviennent à la fois à des fiches et à des entités OSM. Ajoutez une colonne 'source' qui indique 'osm' ou 'records' à chaque ligne.</translation>
    </message>
    <message>
      <source>{file} may still hold remains of the old records, since another program uses it or the disk is full. Share a copy made by Conflation QA, not the file itself.</source>
      <translation>{file} peut encore contenir des restes des anciennes fiches, car un autre programme l'utilise ou le disque est plein. Transmettez une copie faite par Conflation QA, et non le fichier lui-même.</translation>
    </message>
    <message>
      <source>{file} names none of the records ({@covered_by}).</source>
      <translation>{file} ne désigne aucune des fiches ({@covered_by}).</translation>
    </message>
    <message>
      <source>{file} proposes no match at all.</source>
      <translation>{file} ne propose aucun appariement.</translation>
    </message>
    <message>
      <source>{file} says nothing of {count:,} records, taken as unmatched.</source>
      <translation>{file} ne dit rien de {count:,} fiches, tenues pour non appariées.</translation>
    </message>
    <message>
      <source>{file} says nothing of {count} record, taken as unmatched.</source>
      <translation>{file} ne dit rien de {count} fiche, tenue pour non appariée.</translation>
    </message>
    <message>
      <source>{file} was labelled under another rule.</source>
      <translation>{file} a été annoté selon une autre règle.</translation>
    </message>
    <message>
      <source>{file} was pointed at newer data than this study. Its labels are merged. Update this study from the same files to use them all.</source>
      <translation>{file} repose sur des données plus récentes que cette étude. Ses annotations sont fusionnées. Mettez cette étude à jour avec les mêmes fichiers pour toutes les utiliser.</translation>
    </message>
    <message>
      <source>{file} was read as Windows-1252. If {examples} looks wrong, name its encoding with {@encoding}, such as cp1250.</source>
      <translation>{file} a été lu en Windows-1252. Si {examples} semble faux, indiquez son encodage avec {@encoding}, par exemple cp1250.</translation>
    </message>
    <message>
      <source>{file}, line {line}</source>
      <translation>{file}, ligne {line}</translation>
    </message>
    <message>
      <source>{file}: 'none' beside an OSM id was read as 'searched, and no feature is the counterpart' (rows: {count:,}). To reject only that feature, write 'different'.</source>
      <translation>{file} : « none » à côté d'un identifiant OSM a été lu comme « recherche faite, aucune entité n'est l'homologue » (lignes : {count:,}). Pour ne rejeter que cette entité, écrivez « different ».</translation>
    </message>
    <message>
      <source>{file}: a quote (") is not closed where its cell ends. Close it, or write it twice.</source>
      <translation>{file} : un guillemet (") n'est pas fermé à la fin de sa cellule. Fermez-le, ou doublez-le.</translation>
    </message>
    <message>
      <source>{file}: a quote (") joins the rows from here to line {end} into one cell. Remove it, or the line breaks if they are meant.</source>
      <translation>{file} : un guillemet (") réunit en une cellule les lignes d'ici à la ligne {end}. Retirez-le, ou retirez les sauts de ligne s'ils sont voulus.</translation>
    </message>
    <message>
      <source>{file}: as before, {options}.</source>
      <translation>{file} : comme avant, {options}.</translation>
    </message>
    <message>
      <source>{file}: both '{record}' and '{other_record}' may hold the record ids. Name the columns with {@record_id} and {@osm_id}.</source>
      <translation>{file} : « {record} » et « {other_record} » peuvent toutes deux contenir les identifiants des fiches. Désignez les colonnes avec {@record_id} et {@osm_id}.</translation>
    </message>
    <message>
      <source>{file}: cannot apply the filter {where} ({option}). Put text in single quotes and column names in double quotes. {choices}</source>
      <translation>{file} : impossible d'appliquer le filtre {where} ({option}). Mettez le texte entre guillemets simples et les noms de colonnes entre guillemets doubles. {choices}</translation>
    </message>
    <message>
      <source>{file}: column '{column}'</source>
      <translation>{file} : la colonne « {column} »</translation>
    </message>
    <message>
      <source>{file}: column '{column}' is empty. Name the column of record ids with {@record_id}.</source>
      <translation>{file} : la colonne « {column} » est vide. Désignez la colonne des identifiants de fiche avec {@record_id}.</translation>
    </message>
    <message>
      <source>{file}: column '{name}' mixes coordinate systems.</source>
      <translation>{file} : la colonne « {name} » mélange des systèmes de coordonnées.</translation>
    </message>
    <message>
      <source>{file}: coordinates are in {crs}.</source>
      <translation>{file} : les coordonnées sont en {crs}.</translation>
    </message>
    <message>
      <source>{file}: for {values} in column '{column}' there is {nothing} in the study. The run has {examples}, and the study {known}. Name the right column with {option} or, if the run covers more than the study does, {@allow_unknown:on}.</source>
      <translation>{file} : pour {values} de la colonne « {column} », il n'y a {nothing} dans l'étude. L'exécution a {examples}, et l'étude {known}. Indiquez la bonne colonne avec {option} ou, si l'exécution couvre plus que l'étude, {@allow_unknown:on}.</translation>
    </message>
    <message>
      <source>{file}: joined {layers}.</source>
      <translation>{file} : {layers} réunies.</translation>
    </message>
    <message>
      <source>{file}: left out rows above the header, {rows}.</source>
      <translation>{file} : lignes écartées au-dessus de l’en-tête, {rows}.</translation>
    </message>
    <message>
      <source>{file}: left out the last rows, {rows}.</source>
      <translation>{file} : les dernières lignes ont été écartées, {rows}.</translation>
    </message>
    <message>
      <source>{file}: left out {count:,} items that are not objects.</source>
      <translation>{file} : {count:,} éléments écartés, qui ne sont pas des objets.</translation>
    </message>
    <message>
      <source>{file}: left out {count:,} ways and relations ({examples}). {why}</source>
      <translation>{file} : {count:,} chemins et relations écartés ({examples}). {why}</translation>
    </message>
    <message>
      <source>{file}: left out {count} item that is not an object.</source>
      <translation>{file} : {count} élément écarté, qui n’est pas un objet.</translation>
    </message>
    <message>
      <source>{file}: left out {count} way or relation ({examples}). {why}</source>
      <translation>{file} : {count} chemin ou relation écarté ({examples}). {why}</translation>
    </message>
    <message>
      <source>{file}: name columns with both {@x} and {@y}.</source>
      <translation>{file} : désignez une colonne avec {@x} et une avec {@y}.</translation>
    </message>
    <message>
      <source>{file}: no datum shift is known for {crs} here, so places may be hundreds of metres off. Give its EPSG code with {@crs}, or reproject the data.</source>
      <translation>{file} : aucun changement de datum n’est connu ici pour {crs} ; les lieux peuvent être décalés de centaines de mètres. Indiquez son code EPSG avec {@crs}, ou reprojetez les données.</translation>
    </message>
    <message>
      <source>{file}: objects left out: {counts}.</source>
      <translation>{file} : objets omis – {counts}.</translation>
    </message>
    <message>
      <source>{file}: only the rows accepted in '{column}' count.</source>
      <translation>{file} : seules comptent les lignes acceptées dans '{column}'.</translation>
    </message>
    <message>
      <source>{file}: record id from '{record_column}', OSM id from '{osm_column}', {score}.</source>
      <translation>{file} : identifiant de fiche d'après « {record_column} », identifiant OSM d'après « {osm_column} », {score}.</translation>
    </message>
    <message>
      <source>{file}: rows kept for features not in the OSM data: {count:,} ({examples}).</source>
      <translation>{file} : lignes gardées pour des entités absentes des données OSM : {count:,} ({examples}).</translation>
    </message>
    <message>
      <source>{file}: rows left out for an unknown record: {count:,} ({examples}).</source>
      <translation>{file} : lignes écartées pour une fiche inconnue : {count:,} ({examples}).</translation>
    </message>
    <message>
      <source>{file}: rows left out for lack of a geometry: {count:,}.</source>
      <translation>{file} : lignes écartées faute de géométrie : {count:,}.</translation>
    </message>
    <message>
      <source>{file}: skipped {rows} with no verdict.</source>
      <translation>{file} : la lecture a ignoré {rows} sans verdict.</translation>
    </message>
    <message>
      <source>{file}: the file ends in the middle of a row. Was it cut short?</source>
      <translation>{file} : le fichier s'arrête au milieu d'une ligne. A-t-il été tronqué ?</translation>
    </message>
    <message>
      <source>{file}: the filter takes {count:,} cells that are no numbers as empty: {examples}.</source>
      <translation>{file} : le filtre tient pour vides {count:,} cellules qui ne sont pas des nombres : {examples}.</translation>
    </message>
    <message>
      <source>{file}: the filter takes {count} cell that is no number as empty: {examples}.</source>
      <translation>{file} : le filtre tient pour vide {count} cellule qui n’est pas un nombre : {examples}.</translation>
    </message>
    <message>
      <source>{file}: the geometry</source>
      <translation>{file} : la géométrie</translation>
    </message>
    <message>
      <source>{file}: the ids in '{column}' are not the study's record ids, but they fit the records' column '{other}'. Make the study with that column as the id.</source>
      <translation>{file} : les identifiants de '{column}' ne sont pas ceux des fiches de l'étude, mais correspondent à leur colonne '{other}'. Créez l'étude avec cette colonne comme identifiant.</translation>
    </message>
    <message>
      <source>{file}: unknown flags, left out: {count:,} ({examples}).</source>
      <translation>{file} : signalements inconnus, écartés : {count:,} ({examples}).</translation>
    </message>
    <message>
      <source>{file}: verdicts on features not in the OSM data: {count:,} ({examples}).</source>
      <translation>{file} : verdicts sur des entités absentes des données OSM : {count:,} ({examples}).</translation>
    </message>
    <message>
      <source>{file}: {cells} cells, but the header has {width}. Put quotes round any value that holds {delimiter!r}.</source>
      <translation>{file} : {cells} cellules, mais l'en-tête en a {width}. Mettez entre guillemets toute valeur qui contient {delimiter!r}.</translation>
    </message>
    <message>
      <source>{file}: {counts}.</source>
      <translation>{file} : {counts}.</translation>
    </message>
    <message>
      <source>{file}: {crs} is not on Earth ({@crs}).</source>
      <translation>{file} : {crs} n'est pas sur Terre ({@crs}).</translation>
    </message>
    <message>
      <source>{file}: {lack} The others are marked as deleted.</source>
      <translation>{file} : {lack} Les autres sont marqués comme supprimés.</translation>
    </message>
    <message>
      <source>{file}: {layers} differ in coordinate system.</source>
      <translation>{file} : {layers} n'ont pas le même système de coordonnées.</translation>
    </message>
    <message>
      <source>{file}: {rows}; {columns}.</source>
      <translation>{file} : {rows} ; {columns}.</translation>
    </message>
    <message>
      <source>{folder} already holds {files}. Use an empty folder.</source>
      <translation>{folder} contient déjà {files}. Utilisez un dossier vide.</translation>
    </message>
    <message>
      <source>{gb:g} GB</source>
      <translation>{gb:g} Go</translation>
    </message>
    <message>
      <source>{high} or more</source>
      <translation>{high} ou plus</translation>
    </message>
    <message>
      <source>{hits:,} of {count:,} labelled, before weighting</source>
      <translation>{hits:,} sur {count:,} annotés, avant pondération</translation>
    </message>
    <message>
      <source>{key} has two jobs.</source>
      <translation>{key} a deux fonctions.</translation>
    </message>
    <message>
      <source>{kind}: {count:,} in the sample</source>
      <translation>{kind} : {count:,} dans l'échantillon</translation>
    </message>
    <message>
      <source>{kind}: {records}</source>
      <translation>{kind} : {records}</translation>
    </message>
    <message>
      <source>{labelled:,} of {count:,} drawn records count</source>
      <translation>{labelled:,} des {count:,} fiches tirées comptent</translation>
    </message>
    <message>
      <source>{labelled:,} of {count} drawn record count</source>
      <translation>{labelled:,} sur {count} fiche tirée compte</translation>
    </message>
    <message>
      <source>{layer} has no value at any record.</source>
      <translation>{layer} n'a de valeur à l'emplacement d'aucune fiche.</translation>
    </message>
    <message>
      <source>{layer}: QGIS shows '{column}' as numbers. Took the file's spelling.</source>
      <translation>{layer} : QGIS affiche « {column} » en nombres. L'écriture du fichier a été retenue.</translation>
    </message>
    <message>
      <source>{log} belongs to an earlier file of that name. Close it in other programs, or choose another name</source>
      <translation>{log} appartient à un fichier antérieur de ce nom. Fermez-le dans les autres programmes, ou choisissez un autre nom</translation>
    </message>
    <message>
      <source>{low} and over</source>
      <translation>{low} et plus</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} à {high}</translation>
    </message>
    <message>
      <source>{mark} is {name}</source>
      <translation>{mark} est {name}</translation>
    </message>
    <message>
      <source>{metric} changes by {change} points</source>
      <translation>{change} points de {metric}</translation>
    </message>
    <message>
      <source>{metric} is {share}</source>
      <translation>{share} de {metric}</translation>
    </message>
    <message>
      <source>{n:,} of {count:,} values</source>
      <translation>{n:,} valeurs sur {count:,}</translation>
    </message>
    <message>
      <source>{n:,} {rows}</source>
      <translation>{n:,} {rows}</translation>
    </message>
    <message>
      <source>{names} and {count:,} more</source>
      <translation>{names} et {count:,} de plus</translation>
    </message>
    <message>
      <source>{name} (blind)</source>
      <translation>{name} (à l'aveugle)</translation>
    </message>
    <message>
      <source>{name} ({count:,})</source>
      <translation>{name} ({count:,})</translation>
    </message>
    <message>
      <source>{name} does not say where on Earth it lies. Give it a CRS.</source>
      <translation>{name} n'indique pas où il se trouve sur Terre. Attribuez-lui un SCR.</translation>
    </message>
    <message>
      <source>{name} exists, and is never overwritten. Choose another name.</source>
      <translation>{name} existe et n'est jamais écrasé. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{name} has no polygons.</source>
      <translation>{name} n'a aucun polygone.</translation>
    </message>
    <message>
      <source>{name} stands for a feature without a class.</source>
      <translation>{name} désigne un objet sans classe.</translation>
    </message>
    <message>
      <source>{name}, as before</source>
      <translation>{name}, comme avant</translation>
    </message>
    <message>
      <source>{name}, with {figures}</source>
      <translation>{name}, avec {figures}</translation>
    </message>
    <message>
      <source>{name}, with {figures}, though that is not clearly below the overall figure</source>
      <translation>{name}, avec {figures}, sans être nettement sous la mesure globale</translation>
    </message>
    <message>
      <source>{name}: left out {count:,} of {total:,} rows that have no area.</source>
      <translation>{name} : {count:,} lignes sur {total:,} écartées, car sans surface.</translation>
    </message>
    <message>
      <source>{name}: left out {count} of {total:,} rows that has no area.</source>
      <translation>{name} : {count} ligne sur {total:,} écartée, car sans surface.</translation>
    </message>
    <message>
      <source>{name}: repaired its only polygon.</source>
      <translation>{name} : son seul polygone a été réparé.</translation>
    </message>
    <message>
      <source>{name}: repaired {broken:,} of {count:,} polygons.</source>
      <translation>{name} : réparation de {broken:,} des {count:,} polygones.</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one} et {other}</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} et {last}</translation>
    </message>
    <message>
      <source>{parameter} cannot be '{value}'.</source>
      <translation>{parameter} ne peut pas valoir « {value} ».</translation>
    </message>
    <message>
      <source>{parameter} is needed.</source>
      <translation>Il faut renseigner {parameter}.</translation>
    </message>
    <message>
      <source>{path} already exists, and may hold labels. Choose another name.</source>
      <translation>{path} existe déjà, et peut contenir des annotations. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{path} already exists. Choose another name, or {@overwrite:on}.</source>
      <translation>{path} existe déjà. Choisissez un autre nom, ou {@overwrite:on}.</translation>
    </message>
    <message>
      <source>{path} cannot be written: {reason}.</source>
      <translation>Impossible d'écrire {path} : {reason}.</translation>
    </message>
    <message>
      <source>{path} is a study, and may hold labels. Choose another name.</source>
      <translation>{path} est une étude, et peut contenir des annotations. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <source>{place}: {problem}</source>
      <translation>{place} : {problem}</translation>
    </message>
    <message>
      <source>{problem} {count:,} rows are like this.</source>
      <translation>{problem} {count:,} lignes sont dans ce cas.</translation>
    </message>
    <message>
      <source>{proposals} name a feature that the run also gives to another record.</source>
      <translation>Une entité que l'exécution attribue aussi à une autre fiche est désignée par {proposals}.</translation>
    </message>
    <message>
      <source>{read:,} read, all joined</source>
      <translation>{read:,} lues, toutes jointes</translation>
    </message>
    <message>
      <source>{read:,} read: {joined:,} joined, {rejected:,} not accepted in “{column}”, {unknown:,} naming nothing known</source>
      <translation>Lues : {read:,} ; jointes : {joined:,} ; non acceptées dans « {column} » : {rejected:,} ; sans cible connue : {unknown:,}</translation>
    </message>
    <message>
      <source>{read:,} read: {joined:,} joined, {unknown:,} naming nothing known</source>
      <translation>{read:,} lues : {joined:,} jointes, {unknown:,} à l'identifiant inconnu</translation>
    </message>
    <message>
      <source>{reason} ({count:,})</source>
      <translation>{reason} ({count:,})</translation>
    </message>
    <message>
      <source>{records:,} records, {proposals:,} proposals, {labelled:,} labelled</source>
      <translation>{records:,} fiches, {proposals:,} propositions, {labelled:,} annotées</translation>
    </message>
    <message>
      <source>{records}, of which {shown} are shown</source>
      <translation>{records}, dont {shown} sont affichées</translation>
    </message>
    <message>
      <source>{region}: precision {precision}, recall {recall}, from {count:,} labelled records.</source>
      <translation>{region} : précision {precision}, rappel {recall}, sur {count:,} fiches annotées.</translation>
    </message>
    <message>
      <source>{run} from {origin}</source>
      <translation>{run}, de {origin}</translation>
    </message>
    <message>
      <source>{share:.0%} of the records lie tens of kilometres from any OSM feature. If the extract stops short of them, their counterparts cannot be offered: bring a larger extract, or filter the records with {@where}.</source>
      <translation>{share:.0%} des fiches sont à des dizaines de kilomètres de toute entité OSM. Si l'extrait ne les atteint pas, leurs homologues ne peuvent pas être proposés : fournissez un extrait plus grand, ou filtrez les fiches avec {@where}.</translation>
    </message>
    <message>
      <source>{share} of its links are right.</source>
      <translation>{share} de ses liens sont justes.</translation>
    </message>
    <message>
      <source>{share} of its proposals are right.</source>
      <translation>{share} de ses propositions sont justes.</translation>
    </message>
    <message>
      <source>{share} of the record covered</source>
      <translation>{share} de la fiche couverts</translation>
    </message>
    <message>
      <source>{share} within {radius}</source>
      <translation>{share} dans {radius}</translation>
    </message>
    <message>
      <source>{size} across, centred on {centre}</source>
      <translation>{size} de large, centrée sur {centre}</translation>
    </message>
    <message>
      <source>{size}, {share} shared</source>
      <translation>{size}, {share} en commun</translation>
    </message>
    <message>
      <source>{some} duplicate</source>
      <translation>{some} doublon</translation>
    </message>
    <message>
      <source>{some} duplicates</source>
      <translation>{some} doublons</translation>
    </message>
    <message>
      <source>{source} matched to OpenStreetMap</source>
      <translation>{source}, apparié à OpenStreetMap</translation>
    </message>
    <message>
      <source>{source} matched to OpenStreetMap by run {run}</source>
      <translation>{source}, apparié à OpenStreetMap par l'exécution {run}</translation>
    </message>
    <message>
      <source>{study}, with seed {seed}</source>
      <translation>{study}, avec la graine {seed}</translation>
    </message>
    <message>
      <source>{text} is not an OSM id. Write it as node/77 or w77, or paste the feature's address on openstreetmap.org.</source>
      <translation>{text} n'est pas un identifiant OSM. Écrivez-le sous la forme node/77 ou w77, ou collez l'adresse de l'entité sur openstreetmap.org.</translation>
    </message>
    <message>
      <source>{time} UTC, by Conflation QA {version}</source>
      <translation>{time} UTC, par Conflation QA {version}</translation>
    </message>
    <message>
      <source>{time} left</source>
      <translation>reste {time}</translation>
    </message>
    <message>
      <source>{values}, from {source}</source>
      <translation>{values}, de {source}</translation>
    </message>
    <message>
      <source>{value} in column '{column}'</source>
      <translation>{value} dans la colonne « {column} »</translation>
    </message>
    <message>
      <source>{version}, in force: {verdicts}.</source>
      <translation>{version}, en vigueur : {verdicts}.</translation>
    </message>
    <message>
      <source>{version}: {verdicts}.</source>
      <translation>{version} : {verdicts}.</translation>
    </message>
    <message>
      <source>{what} holds more than {most}, which is the limit.</source>
      <translation>{what} contient plus de {most}, ce qui est la limite.</translation>
    </message>
    <message>
      <source>{what} per km²</source>
      <translation>{what} par km²</translation>
    </message>
    <message>
      <source>{where} {metric} is {share}, yet {hits:,} of {labelled:,} is {raw}.</source>
      <translation>{where}, la mesure de {metric} vaut {share}, alors que {hits:,} sur {labelled:,} font {raw}.</translation>
    </message>
    <message>
      <source>{which} is proposed if it scores at least {score}</source>
      <translation>{which} est proposé si son score vaut au moins {score}</translation>
    </message>
    <message>
      <source>{which} is proposed if it scores at most {score}</source>
      <translation>{which} est proposé si son score vaut au plus {score}</translation>
    </message>
    <message>
      <source>{which} is proposed, with no threshold</source>
      <translation>{which} est proposé, sans seuil</translation>
    </message>
    <message>
      <source>{x:.10g}, {y:.10g} cannot be in degrees. {fix}</source>
      <translation>{x:.10g} ; {y:.10g} ne peuvent pas être en degrés. {fix}</translation>
    </message>
    <message>
      <source>{x:.10g}, {y:.10g} is outside its coordinate system ({@crs}).</source>
      <translation>{x:.10g} ; {y:.10g} est hors de son système de coordonnées ({@crs}).</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>« {name} »</translation>
    </message>
    <message>
      <source>⚠ marks rows with few labels, or with answers still to settle.</source>
      <translation>⚠ signale peu d'annotations, ou des réponses à trancher.</translation>
    </message>
  </context>
</TS>
