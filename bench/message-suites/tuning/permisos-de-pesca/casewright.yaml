version: 1
product: Asistente de una sociedad de pescadores que gestiona varios cotos de río. La gente escribe para sacar un permiso de día.
now: 2026-04-20T08:00:00Z
timezone: Europe/Madrid
input:
  type: object
  required: [mensaje]
  properties:
    mensaje: { type: string, x-casewright-is-message: true }
facts:
  type: object
  required: [dia_de_pesca, modalidad, licencia_en_vigor, edad, ribereno]
  properties:
    dia_de_pesca: { type: string, format: date, x-casewright-is-told: true }
    modalidad: { enum: [mosca, cucharilla, cebo_natural], x-casewright-is-told: true }
    licencia_en_vigor:
      { type: boolean, description: Tiene la licencia autonómica de pesca al día, x-casewright-is-told: true }
    edad: { type: integer, minimum: 14, maximum: 88, x-casewright-is-told: true }
    ribereno:
      type: boolean
      description: Está empadronado en uno de los municipios por los que pasa el río
      x-casewright-is-told: true
assume:
  - days_between(now, dia_de_pesca) >= 0 && days_between(now, dia_de_pesca) <= 75
specs:
  - id: expedicion
    text: Para sacar el permiso hace falta la licencia en vigor, y se pide como mucho con 30 días de antelación.
    rule:
      expect:
        se_expide: licencia_en_vigor && days_between(now, dia_de_pesca) <= 30
  - id: precio
    text: El permiso cuesta 14 €. Los ribereños y quienes tienen 65 años o más pagan 6 €.
    rule:
      expect:
        precio: "ribereno || edad >= 65 ? 6 : 14"
  - id: tramo-sin-muerte
    text: En el tramo sin muerte no se permite el cebo natural.
    rule:
      expect:
        acceso_tramo_sin_muerte: modalidad != "cebo_natural"
