version: 1
product: Asistente de una editorial de autoedición. Atiende a autores que quieren publicar su libro y les informa de condiciones, precios y plazos.
language: es-ES
now: 2026-02-09T11:00:00Z
timezone: Europe/Madrid
input: input.schema.json
facts:
  type: object
  required: [paginas, ejemplares, correccion, derechos_cedidos, fecha_presentacion]
  properties:
    paginas:
      type: integer
      minimum: 20
      maximum: 900
      description: Páginas del manuscrito.
      x-casewright-is-told: true
    ejemplares:
      type: integer
      minimum: 25
      maximum: 1000
      multipleOf: 25
      description: Ejemplares que quiere imprimir.
      x-casewright-is-told: true
    correccion:
      enum: [ninguna, ortotipografica, de_estilo]
      description: Corrección que quiere contratar.
      x-casewright-is-told: true
    derechos_cedidos:
      type: boolean
      description: Otra editorial tiene todavía los derechos de la obra.
      x-casewright-is-told: true
    fecha_presentacion:
      type: string
      format: date
      description: Día en que quiere presentar el libro.
      x-casewright-is-told: true
assume:
  - days_between(now, fecha_presentacion) >= 7 && days_between(now, fecha_presentacion) <= 240
  - '!(genero in ["poesía", "infantil"]) || paginas <= 200'
let:
  publicable: '!derechos_cedidos && (paginas >= 50 || genero == "infantil")'
specs:
  - id: admision
    text: No publicamos obras cuyos derechos tenga otra editorial. El mínimo es de 50 páginas, salvo en libros infantiles.
    rule:
      expect:
        admitido: publicable
  - id: correccion
    text: La corrección ortotipográfica cuesta 1,5 € por página y la de estilo, 3 € por página.
    rule:
      when: publicable && correccion != "ninguna"
      expect:
        precio_correccion: 'paginas * (correccion == "de_estilo" ? 3 : 1.5)'
  - id: isbn
    text: El ISBN es gratuito en tiradas de 200 ejemplares o más y para quien ya ha publicado con nosotros.
    rule:
      when: publicable
      expect:
        isbn_gratis: ejemplares >= 200 || libros_publicados > 0
  - id: plazo
    text: Necesitamos al menos 30 días antes de la presentación, o 60 si el libro lleva corrección.
    rule:
      when: publicable
      expect:
        llega_a_tiempo: 'days_between(now, fecha_presentacion) >= (correccion == "ninguna" ? 30 : 60)'
