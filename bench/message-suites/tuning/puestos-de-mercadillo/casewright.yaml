version: 1
product: Asistente de la empresa que organiza un mercadillo de fin de semana. Atiende a los vendedores que quieren reservar un puesto.
language: es
now: 2026-09-08T10:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [mercancia, metros, necesita_luz, alta_autonomo, seguro_hasta]
  properties:
    mercancia: { enum: [artesania, ropa, segunda_mano, comida], x-casewright-is-told: true }
    metros:
      type: integer
      minimum: 2
      maximum: 12
      description: Metros de frente que pide para el puesto.
      x-casewright-is-told: true
    necesita_luz: { type: boolean, x-casewright-is-told: true }
    alta_autonomo: { type: boolean, x-casewright-is-told: true }
    seguro_hasta:
      type: string
      format: date
      description: Último día de vigencia de su seguro de responsabilidad civil.
      x-casewright-is-told: true
assume:
  - days_between(now, fecha_mercado) >= 1 && days_between(now, fecha_mercado) <= 90
  - days_between(now, seguro_hasta) >= -60 && days_between(now, seguro_hasta) <= 365
specs:
  - id: admision
    text: El seguro debe seguir vigente el día del mercado. Además hay que estar de alta como autónomo, salvo para vender segunda mano.
    rule:
      expect:
        admitido: seguro_hasta >= fecha_mercado && (alta_autonomo || mercancia == "segunda_mano")
  - id: precio
    text: El metro cuesta 9 €, o 7 € para los socios. La toma de luz son 12 € más.
    rule:
      expect:
        precio: "metros * (es_socio ? 7 : 9) + (necesita_luz ? 12 : 0)"
  - id: zona
    text: La comida va siempre en la plaza. De los demás puestos, los de más de 6 metros van en la explanada y el resto en los soportales.
    rule:
      expect:
        zona: 'mercancia == "comida" ? "plaza" : (metros > 6 ? "explanada" : "soportales")'
