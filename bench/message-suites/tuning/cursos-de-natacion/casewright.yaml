version: 1
product: Asistente de WhatsApp de una piscina municipal, con el que las familias apuntan a sus hijos a los cursos de natación.
language: es-ES
now: 2026-09-08T10:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [fecha_nacimiento, nada_sin_ayuda, dias_por_semana, turno, familia_numerosa]
  properties:
    fecha_nacimiento:
      type: string
      format: date
      description: Fecha de nacimiento del niño o la niña.
      x-casewright-is-told: true
    nada_sin_ayuda:
      type: boolean
      description: Si ya cruza la piscina sin manguitos ni churro.
      x-casewright-is-told: true
    dias_por_semana: { type: integer, minimum: 1, maximum: 3, x-casewright-is-told: true }
    turno: { enum: [mañana, mediodía, tarde], x-casewright-is-told: true }
    familia_numerosa: { type: boolean, x-casewright-is-told: true }
let:
  edad: years_between(fecha_nacimiento, now)
assume:
  - years_between(fecha_nacimiento, now) >= 1 && years_between(fecha_nacimiento, now) <= 14
  - "!nada_sin_ayuda || years_between(fecha_nacimiento, now) >= 4"
specs:
  - id: grupo
    text: Los menores de 3 años van a matronatación. Los demás van a perfeccionamiento si nadan sin ayuda y, si no, a iniciación.
    rule:
      expect:
        grupo: 'edad < 3 ? "matronatación" : (nada_sin_ayuda ? "perfeccionamiento" : "iniciación")'
  - id: cuota
    text: La cuota mensual es de 16 € por cada día de clase a la semana. Las familias numerosas tienen un 25 % de descuento.
    rule:
      expect:
        cuota_mensual: "dias_por_semana * 16 * (familia_numerosa ? 0.75 : 1)"
  - id: lista-de-espera
    text: En el turno de tarde solo quedan plazas para abonados; el resto pasa a la lista de espera.
    rule:
      expect:
        lista_de_espera: turno == "tarde" && !abonado
