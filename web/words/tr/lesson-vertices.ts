import type { vertices as english } from '../en/lesson-vertices.js';

export const vertices: Record<keyof typeof english, string> = {
  'lab.field.title': 'Noktalardan yüzeye',
  'lab.field.text':
    'Vertex, bir listenin tek bir satırıdır. `POSITION` listesinde her satır üç sayıdır: x, y ve z. Satırlar tek başına yüzey oluşturmaz; hangilerinin birleşeceğini birinin söylemesi gerekir.',
  'lab.field.try': 'Üç modu sırayla gezin. Eşini bulmak için bir satırın ya da kürenin üzerine gelin.',
  'lab.field.cloud': 'Vertex Bulutu',
  'lab.field.cloud.note': '{rows} satır, {rows} nokta; yüzey yok. Henüz onları birleştiren bir şey yok.',
  'lab.field.triangle': 'Üçgen Kurma',
  'lab.field.triangle.note': 'Index’ler ({first}) diyor ve bir üçgen beliriyor. V3 hâlâ listede, ama onu kullanan yok.',
  'lab.field.quad': 'Dörtgeni Bölme',
  'lab.field.quad.note':
    'Aynı {rows} satırdan {triangles} üçgen. İkisi de V0 ile V2’yi kullanıyor, bu yüzden pembe köşegende buluşuyorlar.',
  'field.unused': 'kullanılmıyor',
  'field.none': 'yok',
  'flow.title': 'Dosyadan GPU’ya',
  'flow.file': 'GLB dosyası',
  'flow.accessor': 'POSITION satırları',
  'flow.shader': 'vertex shader',
  'flow.indices': 'index’ler',
  'flow.shared': 'ortak vertex’ler',
  'flow.fill': 'dolu üçgenler',
  'flow.screen': 'pikseller',
  'flow.skipped': '(kullanılmıyor)',

  'lab.words.title': 'Vertex, mesh, model',
  'lab.words.text': 'Bu üç sözcük sık karıştırılır. Dosyada karşılığını bulabileceğiniz yalnızca ikisidir.',
  'lab.words.try': 'Her birini bu çaydanlığın dosyasında arayın.',
  'lab.words.vertex': 'Vertex',
  'lab.words.vertex.note':
    'Tek bir satır. İşaretli vertex, {lists} listenin her birindeki {row} numaralı satırdır: yeri, baktığı yön, dokudaki yeri ve rengi.',
  'lab.words.mesh': 'Mesh',
  'lab.words.mesh.note': '{rows} satırlık {lists} paralel liste ve onları birleştirme kuralı: `indices`.',
  'lab.words.model': 'Model',
  'lab.words.model.note':
    'Dosyadaki bütün listeler ve uzunlukları bunlar; hiçbirinin adı “models” değil. Model; node’ların, mesh’lerin ve materyallerin toplamına bizim verdiğimiz addır.',

  'lab.plane.title': 'Neden üçgen?',
  'lab.plane.text':
    'Üç nokta her zaman aynı düzlemdedir; dört nokta olmayabilir. GPU bu yüzden yalnızca üçgen doldurur.',
  'lab.plane.try': 'Kaydırıcıyla üçgenin bir köşesini indirin. Sonra aynısını dört köşeyle yapın.',
  'lab.plane.slider': 'V1’i indir',
  'lab.plane.three': 'Üç köşe',
  'lab.plane.three.note': 'V1 nereye giderse gitsin üçgen yalnızca eğilir, bükülemez.',
  'lab.plane.four': 'Dört köşe',
  'lab.plane.four.note':
    'V1 inince dört köşeye birden değen düz bir yüzey kalmaz. Dörtgen, index’lerin seçtiği köşegenden katlanır.',

  'lab.winding.title': 'Üçgenin bir ön yüzü vardır',
  'lab.winding.text':
    'Köşeler saat yönünün tersine sıralanıyorsa ön yüze bakıyorsunuz. GPU, boşuna çalışmamak için arkası dönük üçgenleri atar. Buna culling denir.',
  'lab.winding.try': 'İki köşenin yerini değiştirin, sonra üçgeni arayın.',
  'lab.winding.front': '(V0, V1, V2)',
  'lab.winding.front.note': 'Yukarıdan bakınca ({first}) saat yönünün tersine gidiyor. Bu, ön yüz.',
  'lab.winding.back': '(V0, V2, V1)',
  'lab.winding.back.note':
    'Kayboldu! Köşeler aynı, ama ({first}) saat yönünde gidiyor. Üçgen artık aşağı bakıyor ve eleniyor.',
  'lab.winding.below': 'Alttan bak',
  'lab.winding.below.note': 'İşte burada. Alttan bakınca ({first}) saat yönünün tersine gidiyor.',
  'lab.winding.both': '`doubleSided`',
  'lab.winding.both.note':
    '`doubleSided` bir materyal culling’i kapatır, böylece arka yüz de çizilir. Yaprak ve kâğıt gibi şeyler için bu gerekir.',

  'lab.unindexed.title': 'Index’ler ne kazandırır?',
  'lab.unindexed.text': 'Index kullanmak zorunlu değildir. Index yoksa GPU satırları sırayla, üçer üçer alır.',
  'lab.unindexed.try': 'Index’leri kaldırın ve satırları sayın.',
  'lab.unindexed.with': 'Index’li',
  'lab.unindexed.with.note': '{corners} köşe var ama yalnızca {rows} satır: konumlar {bytes} bayt tutuyor.',
  'lab.unindexed.without': 'Index’siz',
  'lab.unindexed.without.note':
    'Aynı dörtgen artık {rows} satır, yani {bytes} bayt tutuyor. Köşegenin iki ucu da ikişer kez yazılmış.',

  'lab.node.title': 'Taşımak vertex’leri değiştirmez',
  'lab.node.text': '`POSITION`, mesh’in kendi orijinine göre ölçülür. Mesh’i dünyadaki yerine node taşır.',
  'lab.node.try': 'Node’u taşıyın. Resimdeki sayıları listedekilerle karşılaştırın.',
  'lab.node.slider': 'Node’u taşı',
  'lab.node.note':
    'Her kürenin altında dünya konumu yazıyor ve node’la birlikte değişiyor. `POSITION` listesindeki {rows} satır ise olduğu gibi kalıyor.',
  'lab.typing.title': 'Bir vertex’i kendiniz taşıyın',
  'lab.typing.text':
    'Bir vertex sayılarından, bir sayı da baytlarından ibarettir. Bu metin, bastığınız her tuşta gerçek bir GLB’ye çevrilir.',
  'lab.typing.try':
    'Bir sayıyı değiştirin; vertex’ini ve dört baytını izleyin. Sonra Baytlar’ı seçip bir `3f` yerine `40` yazın.',
  'lab.typing.numbers': 'Sayılar',
  'lab.typing.numbers.note': 'Vertex’ler şu an şurada: {rows}. Her sayı dört bayt olarak saklanır.',
  'lab.typing.bytes': 'Baytlar',
  'lab.typing.bytes.note':
    'Vertex’ler şu an şurada: {rows}. Bir float’ın son baytı işaretini ve üssünün çoğunu tutar: `00 00 80 3f` 1, `00 00 80 40` 4, `00 00 80 bf` ise −1’dir.',
};
