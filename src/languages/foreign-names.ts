import { memoized } from '../base/memo.js';
import { nameInWords } from '../base/words.js';

// What a field's name suggests is kept in English. These are the usual names in the other languages that have a pack.
// They are matched without accents. A German or Swedish compound is matched by its end.

const DATE = '(\\b(fecha|dia|jour|date|data)\\b|datum|日付|日期|日$|تاريخ)';
const dateOf = (kinds: string): RegExp => new RegExp(`^(?=.*${DATE})(?=.*(${kinds}))`);
const NUMBERED =
  'poliza|pedido|cliente|expediente|siniestro|reserva|factura|cuenta|contrato|usuario|empleado|paciente|commande|dossier|contrat|facture|compte|sinistre|ordine|pratica|polizza|apolice|conta';
const PEOPLE =
  'titular|client|asegurad|tomador|usuari|pacient|passa|pasajer|emplead|employe|solicitant|conductor|beneficiar|assure|utente|segurad|complet|(?:tutore?|padre|madre|parent|genitore|responsable|responsavel|alumn[oa]|eleve|alunn[oa]|alun[oa]|enfant|bambin[oa]|crianca)$';
const PEOPLE_BEFORE =
  'kunden?|mitarbeiter|antragsteller|patient(?:en)?|eltern(?:teil)?|kind(?:es)?|schue?ler|mieter|versicherungsnehmer|benutzer|anstalld|voller';

/** The first match wins. */
const NAMES: [RegExp, string][] = [
  [/nacimiento|naissance|nascita|nascimento|geburts(datum|tag)|fodelse|生年月日|出生|الميلاد/, 'birth date'],
  [
    /vencimiento|caducidad|echeance|scadenza|vencimento|ablaufdatum|falligkeit|(enddatum|reiseende|slutdatum|rueckreise|ruckreise)$|終了日|结束日期|期限/,
    'end date',
  ],
  [dateOf('\\b(fin|fim|hasta|regreso|retour|ritorno|bis|ende)\\b|^data fine|^ru?e?ck'), 'end date'],
  [dateOf('\\b(cita|salida|partenza|partida|rendez)\\b|^termin(datum|\\b)|abflug'), 'departure date'],
  [/\b(fecha|datum)\b|datum$|^(date|data) (d|de|di|du|da|do|del) |日付|日期|.日$|تاريخ/, 'date'],
  [/\b(correo|courriel|e ?post)\b|mailadresse$|メール|邮箱|البريد/, 'email'],
  [/telefon|\b(movil|celular|cellulare)\b|handynummer|電話|电话|هاتف/, 'phone'],
  [/\b(codigo|code) postal|^(cp|cep|plz)$|postleitzahl|postnummer|郵便番号|邮编/, 'postal code'],
  [new RegExp(`^(?:id|numero|num|nro) (?:(?:de|del|di|du|do|da) )?(${NUMBERED})$`), '$1 id'],
  [/^(?!haus)(\p{L}{3,}?) ?(?:nummer|nr)$/u, '$1 id'],
  [/^(poliza|apolice|polizza|expediente|referencia|aktenzeichen|kostenstelle)$/, '$1 id'],
  [/(番号|编号)$/, 'id'],
  [/\b(matricula|kennzeichen|targa|placa|immatriculation)\b/, 'license plate'],
  [/^(vehiculo|coche|fahrzeug|vehicule|voiture|veicolo|veiculo|fordon)$/, 'vehicle'],
  [/\b(apellidos?|nachname|cognome|sobrenome|efternamn)\b|^nom de famille/, 'last name'],
  [/\b(vorname|prenom|fornamn)\b/, 'first name'],
  [
    new RegExp(
      `^(nombre|nom|nome|namn)$|^(nombre|nom|nome) (\\w{1,3} )?(${PEOPLE})|^(${PEOPLE_BEFORE})s? ?(name|namn)$|^name (de[rs] )?(${PEOPLE_BEFORE})(s|in)?$`,
    ),
    'full name',
  ],
  [
    /^(titular|asegurado|tomador|cliente|paciente|empleado|solicitante|beneficiario|assure|titulaire|intestatario|segurado|kunde|mitarbeiter|antragsteller|vorgesetzter|genehmiger|empfanger)$|氏名|姓名|名前|الاسم/,
    'full name',
  ],
  [/\b(empresa|entreprise|societe|azienda|proveedor|fournisseur|foretag)\b|(firma|lieferant)$|会社|公司/, 'company'],
  [
    /\b(ciudad|localidad|municipio|lugar|origen|destino|ville|lieu|citta|cidade|stad)\b|(stadt|reiseziel|\bort|wohnort|startort|zielort)$|都市|城市|مدينة/,
    'city',
  ],
  [
    /\b(direccion|domicilio|calle|indirizzo|endereco|morada|anschrift)\b|(adresse|strasse|straße|adress)$|住所|地址|العنوان/,
    'address',
  ],
  [/^(edad|alter|eta|idade|alder)$/, 'age'],
  [
    /^(noches|na?e?chte|nuits|notti|noites|ue?bernachtungen)$|^(anzahl|\w+ d[ei]) (noches|nae?chte|nuits|notti|noites)$/,
    'nights',
  ],
  [/^(cantidad|menge|anzahl|quantite|quantita|quantidade|antal)$/, 'quantity'],
  [
    /^(anzahl|(numero|nombre) d[ei]) (person[ae][sn]?|personnes|pessoas|adult\w+|erwachsene|kinder|ninos|enfants|bambini)$/,
    'people',
  ],
  [/^((precio|prezzo|preco) unitario|prix unitaire|(einzel|stue?ck)?preis|precio|prix|prezzo|preco|pris)$/, 'price'],
  [
    /^(totale|summe|gesamt(betrag|preis|summe)?|(importe|precio|montant|prix|valor) total|(importo|prezzo) totale)$/,
    'total',
  ],
  [/\b(precio|importe|prix|montant|prezzo|importo|preco)\b|(preis|betrag)\b/, 'amount'],
  [/^(nacionalidade?|nationalite|nazionalita|staatsangehoe?rigkeit)$/, 'nationality'],
  [/^(provincia|bundesland)$/, 'province'],
  [/^(pais|pays|paese|国|国家)$/, 'country'],
  [/\b(moneda|divisa|devise|valuta|moeda|wa?e?hrung|wahrung)\b|通貨|货币/, 'currency'],
  [/\b(idioma|sprache|langue|lingua|sprak)\b|言語|语言/, 'language'],
  [/\b(archivo|fichero|adjuntos?|fichier|allegato|arquivo|datei|dateiname|anhang)\b/, 'file name'],
  [/\b(departamento|abteilung|reparto|avdelning)\b/, 'department'],
  [/\b(profesion|ocupacion|beruf|metier|professione|profissao|yrke)\b/, 'job title'],
  [/^(titulo|asunto|titre|objet|titolo|oggetto|assunto|titel|betreff|rubrik|件名|标题)$/, 'title'],
  [
    /\b(descripcion|detalles?|comentarios?|observaciones|notas?|commentaire|remarque|descrizione|commento|descricao|observacoes|beskrivning)\b|(beschreibung|bemerkung|kommentar|notiz|anmerkung)$|備考|备注|説明|描述/,
    'note',
  ],
  [
    /^(intencion|tramite|gestion|solicitud|tipo (de )?(solicitud|consulta|tramite|gestion|richiesta)|anliegen|absicht|anfrage(art|typ)|vorgang|demande|type (de )?demande|richiesta|intencao|solicitacao|arende|用件|意图)$/,
    'intent',
  ],
];

/** A field's name in words: an English one for a usual name of another language, and otherwise its own. */
export const inEnglish: (name: string) => string = memoized((name) => {
  const words = nameInWords(name);
  const bare = words
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/(?<=[^ -~]) (?=[\u3040-\u9fff])/g, '');
  for (const [names, english] of NAMES) {
    const match = names.exec(bare);
    if (match) return english.replace('$1', match[1] ?? '');
  }
  return words;
});
