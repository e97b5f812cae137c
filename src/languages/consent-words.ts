// How agents ask for a yes and customers give one, in English, German, Spanish, French, Italian and Portuguese.

/** An answer that opens so agrees. */
export const OPENS_YES =
  /^(yes|yeah|yep|sure|ok(ay)?|confirm(ed)?|go ahead|please (do|go)|ja|gerne?|einverstanden|s[íìi]|claro|vale|de acuerdo|adelante|oui|d['’]accord|va bene|certo|sim)(?!\p{L})/iu;

/** An answer that is only this declines, as "No problem" does not. */
export const OPENS_NO = /^(no|nope|nein|non|não)(\p{P}|$| (thanks?|danke|gracias|merci|grazie|obrigad))/iu;

/** They belong to asking and agreeing, and name no subject. */
export const AGREEING_WORDS = `yes yeah yep sure okay thanks thank please ahead proceed continue process submit request now before
  just say take care details correct right basis sound good fine great perfect
  bitte danke vielen dank gerne fortfahren weitermachen durchführen ausführen jetzt nun die der das den dass für sie ihre ihnen
  damit mit ist ordnung bestätigen antworten ich darf soll möchten
  gracias favor claro vale acuerdo adelante parece bien ahora los las que con por usted continuar proceder
  oui merci accord plaît maintenant les votre vous que avec pour continuer procéder convient
  grazie favore certo bene ora adesso che con per sua suo procedere continuare
  sim obrigado obrigada agora que com para sua seu prosseguir`;

/** A reply with one of these offers another way, so a yes to it may be a no to the deed. */
export const OTHER_WAY =
  /(?<!\p{L})(instead|rather|alternatively|(an)?statt(dessen)?|lieber|e[nm] (vez|lugar)|plutôt|invece)(?!\p{L})/iu;

/** So does a question with one of these. */
export const KEEPS = /(?<!\p{L})(keep|or|behalten|oder|mant(ener|er|enere)|conserv(ar|er)|garder)(?!\p{L})/iu;

/** A sentence that offers something more, as in "I can also send you a catalogue". */
export const FURTHER_OFFER =
  /\b(I|we) (can|could) also\b|\b(kann ich|ich kann|können wir) (\S+ )?(auch|außerdem)\b|\b(peux|pouvons) (aussi|également)|\btambién (puedo|podemos)|\bposs(o|iamo) anche|\btambém po(sso|demos)/i;

/** A question with one of these asks whether something is true. */
export const CHECKS_FACT = /(?<!\p{L})(right|correct[eoa]?|richtig|korrekt|stimmt|exact|corret+[oa]|giusto)(?!\p{L})/iu;
