const PAIRS = `min/max, low/high, lower/upper, earliest/latest, start/end, begin/end, from/to, from/until, after/before,
  check in/check out, checkin/checkout, pickup/return, pickup/dropoff, departure/return, open/close, opening/closing,
  created/updated, ordered/shipped, ordered/delivered, shipped/delivered, order/delivery, purchase/delivery, issue/expiry,
  issued/expires, desde/hasta, inicio/fin, inicio/fim, entrada/salida, entrada/saida, ida/vuelta, ida/volta, von/bis,
  beginn/ende, start/ende, anreise/abreise, mindest/hochst, mindest/hoechst, debut/fin, arrivee/depart, inizio/fine,
  minimo/massimo, arrivo/partenza`;

/** What the names of a range's two ends differ in, without accents. Either may be part of a word, as in `startdatum`. */
export const RANGE_ENDS = PAIRS.split(/,\s+/).map((pair) => pair.split('/') as [low: string, high: string]);
