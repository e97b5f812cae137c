version: 1
product: >-
  Asistente comercial de una empresa de publicidad exterior de Zaragoza. Atiende a comercios y agencias que
  quieren contratar vallas, mupis o monopostes para una campaña.
language: es-ES
now: 2026-02-10T10:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [soporte, semanas, fecha_inicio, diseno_listo, anuncia_alcohol]
  properties:
    soporte:
      enum: [valla, mupi, monoposte]
      description: El soporte que quiere contratar.
      x-casewright-is-told: true
    semanas:
      type: integer
      minimum: 1
      maximum: 52
      description: Duración de la campaña, en semanas.
      x-casewright-is-told: true
    fecha_inicio:
      type: string
      format: date
      description: Día en que quiere que empiece la campaña.
      x-casewright-is-told: true
    diseno_listo:
      type: boolean
      description: El cliente ya tiene el diseño del cartel.
      x-casewright-is-told: true
    anuncia_alcohol:
      type: boolean
      description: El anuncio es de una bebida alcohólica.
      x-casewright-is-told: true
assume:
  - days_between(now, fecha_inicio) >= 1 && days_between(now, fecha_inicio) <= 180
specs:
  - id: antelacion
    text: Llegamos a la fecha de inicio si faltan al menos 10 días y el diseño está listo. Si hay que diseñar el cartel, necesitamos 21 días.
    rule:
      expect:
        fecha_viable: "days_between(now, fecha_inicio) >= (diseno_listo ? 10 : 21)"
  - id: tarifa
    text: La semana cuesta 140 € en valla, 90 € en mupi y 380 € en monoposte. Hay un 15 % de descuento a partir de 12 semanas, y las agencias lo tienen siempre.
    rule:
      let:
        bruto: 'semanas * {"valla": 140, "mupi": 90, "monoposte": 380}[soporte]'
      expect:
        importe: 'semanas >= 12 || tipo_cliente == "agencia" ? bruto * 0.85 : bruto'
  - id: alcohol
    text: En los mupis, que son de concesión municipal, no se admiten anuncios de bebidas alcohólicas. En los demás soportes, sí.
    rule:
      when: anuncia_alcohol
      expect:
        anuncio_admitido: soporte != "mupi"
